// Who lives with whom. The host picks people from their own list, so there is no syntax to type.
import { useSignal } from "@preact/signals";
import { say } from "../../description";
import { addToGroup } from "../../groups";
import { displayName, draftWithHouseholds, editRows, shownRows } from "../../own-list";
import { asList, HOUSEHOLDS } from "../../party/drafts";
import { newId } from "../../party/files";
import type { Row } from "../../python/protocol";
import { LongList } from "../LongList";
import { goTo } from "../navigation";
import { Hint, type ControlProps } from "./common";

/** The control that lists the households among the host's people, and lets them join and part people. */
export function Households({ field, attributes, set }: ControlProps) {
  const rows = shownRows.value;
  // These came in a link or a file, and stay as text until Python has found everyone that they name.
  const texts = asList(draftWithHouseholds.value.values[HOUSEHOLDS]);
  const households = householdsIn(rows);
  if (rows.length < 2 && !texts.length) return null;
  const removeText = (place: number) => {
    set(texts.length > 1 ? texts.filter((_, index) => index !== place) : null);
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
        <LongList items={households} keyOf={householdKey} wordsOf={namesIn} searchLabel={say("find-household")}>
          {(members) => (
            <li key={householdKey(members)}>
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

/** One name in a household, with a button that removes it. `isOut` marks someone who doesn't play. */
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

/**
 * Two menus of people and a button that puts both, with their households, into one household. The first person stays
 * picked, so that a family takes one more pick for each member.
 */
function JoinHouseholdForm({ rows }: { rows: Row[] }) {
  const firstId = useSignal("");
  const secondId = useSignal("");
  const [first, second] = [firstId, secondId].map((picked) => rows.find(({ id }) => id === picked.value));
  const join = () => {
    if (!first || !second) return;
    const keys = [first.household, second.household].filter(Boolean);
    const members = rows.filter((row) => row === first || row === second || keys.includes(row.household));
    setHousehold(keys[0] ?? newId(), members);
    secondId.value = "";
    // The focus must move, since this button is about to be disabled.
    document.getElementById("household-with")?.focus();
  };
  const people = personOptions(rows);
  const menus = [
    { labelKey: "household-person", picked: firstId, disabledId: "" },
    { labelKey: "household-with", picked: secondId, disabledId: firstId.value },
  ] as const;
  return (
    <div class="joining">
      {menus.map(({ labelKey, picked, disabledId }) => (
        <div key={labelKey}>
          <label for={labelKey}>{say(labelKey)}</label>
          <select id={labelKey} value={picked.value} onChange={(event) => (picked.value = event.currentTarget.value)}>
            <option value="">{say("pick-person")}</option>
            {people.map(({ id, label }) => (
              <option key={id} value={id} disabled={id === disabledId}>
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

/** Returns a menu option for each row that has a name. Namesakes are numbered in the list's order, as in "Sam #2". */
function personOptions(rows: Row[]): { id: string; label: string }[] {
  const named = rows.filter(({ name }) => name.trim());
  const idsByName = new Map<string, string[]>();
  for (const { id, name } of named) addToGroup(idsByName, name, id);
  return named.map(({ id, name }) => {
    const namesakeIds = idsByName.get(name) ?? [];
    return { id, label: namesakeIds.length > 1 ? `${name} #${namesakeIds.indexOf(id) + 1}` : name };
  });
}

/** Returns the members of each household among these rows. A household of one is left out. */
function householdsIn(rows: Row[]): Row[][] {
  const members = new Map<string, Row[]>();
  for (const row of rows) {
    if (row.household) addToGroup(members, row.household, row);
  }
  return [...members.values()].filter((household) => household.length > 1);
}

/** Returns the key that the members of a household share. */
function householdKey([first]: Row[]): string {
  return first?.household ?? "";
}

/** Returns the members' names as one text, for a search to look in. */
function namesIn(members: Row[]): string {
  return members.map(displayName).join(" ");
}

/** Moves these people into the household with this key, or out of any if it is "". No later list will change that. */
function setHousehold(household: string, members: Row[]): void {
  const ids = new Set(members.map(({ id }) => id));
  editRows((rows) => rows.map((row) => (ids.has(row.id) ? { ...row, household, ownHousehold: true } : row)));
}
