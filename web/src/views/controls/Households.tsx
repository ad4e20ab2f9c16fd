// Who lives with whom. The host picks people from their own list, so there is no syntax to type.
import { useSignal } from "@preact/signals";
import { say } from "../../description";
import { editRows, draftWithHouseholds, displayName, shownRows } from "../../own-list";
import { HOUSEHOLDS, asList } from "../../party/drafts";
import { newId } from "../../party/files";
import type { Row } from "../../python/protocol";
import { Hint, type ControlProps } from "./common";
import { LongList } from "../LongList";
import { goTo } from "../navigation";

export function Households({ field, attributes, set }: ControlProps) {
  const rows = shownRows.value;
  // These came in a link or a file, and stay as text until Python has found everyone that they name.
  const texts = asList(draftWithHouseholds.value.values[HOUSEHOLDS]);
  const households = householdsIn(rows);
  if (rows.length < 2 && !texts.length) return null;
  const removeText = (place: number) => {
    set(texts.length > 1 ? texts.filter((_, at) => at !== place) : null);
    goTo(attributes.id, "nearest");
  };
  const leave = (row: Row) => {
    setHousehold("", [row]);
    goTo(attributes.id, "nearest");
  };
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      {texts.length > 0 && (
        <LongList items={texts} keyOf={String} wordsOf={String} searchLabel={say("find-household")}>
          {(text, place) => (
            <li key={place}>
              <Member name={text} label={say("remove-named", { name: text })} onRemove={() => removeText(place)} />
            </li>
          )}
        </LongList>
      )}
      {households.length > 0 && (
        <LongList items={households} keyOf={keyOf} wordsOf={namesIn} searchLabel={say("find-household")}>
          {(members) => (
            <li key={keyOf(members)}>
              {members.map((row) => (
                <Member
                  key={row.id}
                  name={displayName(row)}
                  label={say("leave-household", { name: displayName(row) })}
                  isOut={!row.plays}
                  onRemove={() => leave(row)}
                />
              ))}
            </li>
          )}
        </LongList>
      )}
      {rows.length > 1 && <JoinHouseholdForm rows={rows} />}
    </fieldset>
  );
}

interface MemberProps {
  name: string;
  /** The accessible name of the button that takes this member out of the household. */
  label: string;
  isOut?: boolean;
  onRemove: () => void;
}

function Member({ name, label, isOut, onRemove }: MemberProps) {
  return (
    <span class={isOut ? "member out" : "member"}>
      <bdi>{name}</bdi>
      <button type="button" class="close" aria-label={label} onClick={onRemove}>
        ×
      </button>
    </span>
  );
}

/** The first person stays picked, so that a family takes one more pick for each member. */
function JoinHouseholdForm({ rows }: { rows: Row[] }) {
  const [firstId, secondId] = [useSignal(""), useSignal("")];
  const [first, second] = [firstId, secondId].map((picked) => rows.find(({ id }) => id === picked.value));
  const join = () => {
    if (!first || !second) return;
    const keys = [first.household, second.household].filter(Boolean);
    const members = rows.filter((row) => row === first || row === second || keys.includes(row.household));
    setHousehold(keys[0] ?? newId(), members);
    secondId.value = "";
    document.getElementById("household-with")?.focus(); // this button is about to be disabled
  };
  const people = personOptions(rows);
  return (
    <div class="joining">
      {(
        [
          ["household-person", firstId, ""],
          ["household-with", secondId, firstId.value],
        ] as const
      ).map(([words, picked, except]) => (
        <div key={words}>
          <label for={words}>{say(words)}</label>
          <select id={words} value={picked.value} onChange={(event) => (picked.value = event.currentTarget.value)}>
            <option value="">{say("pick-person")}</option>
            {people.map(({ id, label }) => (
              <option key={id} value={id} disabled={id === except}>
                {label}
              </option>
            ))}
          </select>
        </div>
      ))}
      <button type="button" class="button" disabled={!first || !second || first === second} onClick={join}>
        {say("join-household")}
      </button>
    </div>
  );
}

/** Returns a choice for each row that has a name. Namesakes are numbered in the list's order. */
function personOptions(rows: Row[]): { id: string; label: string }[] {
  const named = rows.filter(({ name }) => name.trim());
  const counts = new Map<string, number>();
  const numbers = named.map(({ name }) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name) ?? 1);
  return named.map(({ id, name }, at) => ({
    id,
    label: counts.get(name) === 1 ? name : `${name} #${numbers[at] ?? 1}`,
  }));
}

function householdsIn(rows: Row[]): Row[][] {
  const members = new Map<string, Row[]>();
  for (const row of rows) {
    if (row.household && !members.get(row.household)?.push(row)) members.set(row.household, [row]);
  }
  return [...members.values()].filter((household) => household.length > 1);
}

function keyOf([first]: Row[]): string {
  return first?.household ?? "";
}

function namesIn(members: Row[]): string {
  return members.map(displayName).join(" ");
}

function setHousehold(household: string, members: Row[]): void {
  const ids = new Set(members.map(({ id }) => id));
  editRows((rows) => rows.map((row) => (ids.has(row.id) ? { ...row, household, ownHousehold: true } : row)));
}
