// Who lives with whom. The host picks people from their own list, so there is no syntax to type.
import { say } from "../../description";
import { addToGroup } from "../../groups";
import { displayName, settledDraft, editRows, shownRows } from "../../own-list";
import { asList, HOUSEHOLDS } from "../../party/drafts";
import { newId } from "../../party/files";
import { hasDraw } from "../../party/games";
import type { Row } from "../../python/protocol";
import { LongList } from "../LongList";
import { goTo } from "../navigation";
import { Hint, type ControlProps } from "./common";
import { Chip, TwoPeopleForm, UnmatchedTexts } from "./picking";

/** The control that lists the households among the host's people, and lets them join and part people. */
export function Households({ field, attributes, set }: ControlProps) {
  const rows = shownRows.value;
  // These came in a link or a file, and stay as text until Python has found everyone that they name.
  const texts = asList(settledDraft.value.values[HOUSEHOLDS]);
  const households = householdsIn(rows);
  if (rows.length < 2 && !texts.length) return null;
  const leave = (row: Row) => {
    setHousehold("", [row]);
    goTo(attributes.id, "nearest");
  };
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={hasDraw(settledDraft.value.values) ? { ...field, hint: say("households-in-draw") } : field} />
      <UnmatchedTexts texts={texts} set={set} focusId={attributes.id} searchLabel={say("find-household")} />
      {households.length > 0 && (
        <LongList items={households} keyOf={householdKey} wordsOf={namesIn} searchLabel={say("find-household")}>
          {(members) => (
            <li key={householdKey(members)}>
              {members.map((row) => (
                <Chip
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
      {rows.length > 1 && (
        <TwoPeopleForm
          rows={rows}
          labelKeys={["household-person", "household-with"]}
          buttonKey="join-household"
          onPick={joinHouseholds}
        />
      )}
    </fieldset>
  );
}

/** Puts two people, with their households, into one household. */
function joinHouseholds(first: Row, second: Row): void {
  const keys = [first.household, second.household].filter(Boolean);
  const members = shownRows.value.filter((row) => row === first || row === second || keys.includes(row.household));
  setHousehold(keys[0] ?? newId(), members);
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
