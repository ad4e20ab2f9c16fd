// The host's own list: rows of a name and a tick. The last is empty, for one more.
import { useRef } from "preact/hooks";
import { say } from "../../description";
import { answer } from "../../kit-updates";
import { displayName, editRows, shownRows } from "../../own-list";
import { hasProposal, newRow } from "../../party/drafts";
import { newId } from "../../party/files";
import { withList } from "../../party/proposal-text";
import { draft, setParties } from "../../party/state";
import type { Row } from "../../python/protocol";
import { LongList } from "../LongList";
import { NameBox, PlaysTick } from "../NameBox";
import { controlId, goTo } from "../navigation";
import { goToProposal } from "../Proposal";
import { Hint, type ControlProps } from "./common";

/** The control for the host's own list of people: an editable row for each, and an empty row to add one more. */
export function OwnList({ field, attributes }: ControlProps) {
  const rows = shownRows.value;
  // The empty row keeps its id once it is typed in, so that it keeps the focus.
  const blank = useRef(newRow(""));
  // The rows that were added here stay in view, however long the list is.
  const addedIds = useRef(new Set<string>());
  if (rows.some(({ id }) => id === blank.current.id)) {
    addedIds.current.add(blank.current.id);
    blank.current = newRow("");
  }
  if (!rows.length) return null;
  const items = [...rows, blank.current];
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <LongList
        items={items}
        keyOf={({ id }) => id}
        wordsOf={({ name }) => name}
        alwaysFrom={rows.findLastIndex(({ id }) => !addedIds.current.has(id)) + 1}
      >
        {(row, place) => <OwnListRow key={row.id} row={row} place={place} next={items[place + 1]} />}
      </LongList>
      <button type="button" class="link" onClick={() => editRows(() => [], say("all-removed"))}>
        {say("remove-all")}
      </button>
    </fieldset>
  );
}

/**
 * One person on the host's list, with a tick, a name, and buttons to remove or split them. `place` counts from 0.
 * `next` is the row below, and is undefined for the empty row at the end.
 */
function OwnListRow({ row, place, next }: { row: Row; place: number; next: Row | undefined }) {
  const { parts, isHousehold = false, note } = answer.value.rows.find(({ name }) => name === row.name) ?? {};
  const name = displayName(row);
  const personClass = row.plays ? "" : "out";
  return (
    <li class={next ? personClass : "blank"}>
      {next && <PlaysTick name={row.name} plays={row.plays} onTick={(plays) => saveRow({ ...row, plays })} />}
      <NameBox
        key="name"
        id={nameBoxId(row)}
        label={next ? say("name-number", { number: place + 1 }) : say("add-name")}
        placeholder={say(next ? "no-name" : "add-name")}
        name={row.name}
        onName={(name) => saveRow({ ...row, name })}
        onEnter={() => {
          if (next) focusRow(next);
        }}
        onPaste={proposeIfList}
      />
      {next && (
        <button
          type="button"
          class="close"
          aria-label={say("remove-named", { name })}
          onClick={() => {
            removeRow(row);
            if (shownRows.value.length) focusRow(next);
            else goTo(controlId("guests"), "nearest");
          }}
        >
          ×
        </button>
      )}
      {note && <small>{note}</small>}
      {parts && (
        <button type="button" class="link" onClick={() => splitRow(row, parts, isHousehold)}>
          {say("split", { names: parts.join(" · ") })}
        </button>
      )}
    </li>
  );
}

/** Returns the HTML id of the box that holds a row's name. */
function nameBoxId({ id }: Row): string {
  return `row-${id}`;
}

/** Moves the focus to the box that holds a row's name. */
function focusRow(row: Row): void {
  document.getElementById(nameBoxId(row))?.focus();
}

/** Puts a row in the host's list, in place of the one with its id, or at the end if there is none. */
function saveRow(next: Row): void {
  editRows((rows) =>
    rows.some(({ id }) => id === next.id) ? rows.map((row) => (row.id === next.id ? next : row)) : [...rows, next],
  );
}

/**
 * Replaces a row that names several people with a row for each of `names`, and offers an Undo. The new rows stay in the
 * old one's household. If it had none, `isHousehold` gives them a new one, as for a couple.
 */
function splitRow(original: Row, names: string[], isHousehold: boolean): void {
  const whole = isHousehold && !original.household ? { ...original, household: newId(), ownHousehold: true } : original;
  // Each part keeps what the list said of the whole, so that a later answer for that name reaches them all.
  const parts = names.map((name, index) =>
    index === 0 ? { ...whole, name } : { ...whole, name, id: newId(), partOf: whole.id },
  );
  const undoNotice = say("applied", { change: say("split", { names: names.join(" · ") }) });
  editRows((rows) => rows.flatMap((row) => (row.id === whole.id ? parts : [row])), undoNotice);
  focusRow(whole);
}

/**
 * Takes a person off the host's list, and offers an Undo. Unless the host typed them in, their row stays, marked as
 * removed, so that the next guest list doesn't bring them back.
 */
function removeRow(gone: Row): void {
  const wasOnlyTyped = [gone.listedAs, gone.openedAs, gone.partOf].every((origin) => origin === undefined);
  const replacement = wasOnlyTyped ? [] : [{ ...gone, plays: false, removed: true }];
  editRows(
    (rows) => rows.flatMap((row) => (row.id === gone.id ? replacement : [row])),
    say("removed", { name: displayName(gone) }),
  );
}

/** Handles a paste into a name's box. Text of several lines is read as a guest list, since it may hold answers. */
function proposeIfList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  if (!hasProposal(draft.value)) setParties(withList(draft.value, text));
  goToProposal();
}
