// The host's own list: rows of a name and a tick. The last is empty, for one more.
import { useRef } from "preact/hooks";
import { say } from "../../description";
import { answer } from "../../kit-updates";
import { editRows, displayName, shownRows } from "../../own-list";
import { draft, setParties } from "../../party/state";
import { hasProposal, newRow } from "../../party/drafts";
import { newId } from "../../party/files";
import { withList } from "../../party/proposal-text";
import type { Row } from "../../python/protocol";
import { Hint, type ControlProps } from "./common";
import { LongList } from "../LongList";
import { NameBox, PlaysTick } from "../NameBox";
import { goTo, controlId } from "../navigation";
import { PROPOSAL_ID } from "../Proposal";

export function OwnList({ field, attributes }: ControlProps) {
  const rows = shownRows.value;
  // It keeps its id once it is typed in, and so the focus. Those typed here stay in view, however long the list.
  const blank = useRef(newRow(""));
  const typed = useRef(new Set<string>());
  if (rows.some(({ id }) => id === blank.current.id)) {
    typed.current.add(blank.current.id);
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
        alwaysFrom={rows.findLastIndex(({ id }) => !typed.current.has(id)) + 1}
      >
        {(row, place) => <OwnListRow key={row.id} row={row} place={place} next={items[place + 1]} />}
      </LongList>
      <button type="button" class="link" onClick={() => editRows(() => [], say("all-removed"))}>
        {say("remove-all")}
      </button>
    </fieldset>
  );
}

function OwnListRow({ row, place, next }: { row: Row; place: number; next: Row | undefined }) {
  const { parts, note } = answer.value.rows.find(({ name }) => name === row.name) ?? {};
  const name = displayName(row);
  return (
    <li class={!next ? "blank" : row.plays ? "" : "out"}>
      {next && <PlaysTick name={row.name} plays={row.plays} onTick={(plays) => saveRow({ ...row, plays })} />}
      <NameBox
        key="name"
        id={nameBoxId(row)}
        label={next ? say("name-number", { number: place + 1 }) : say("add-name")}
        placeholder={say(next ? "no-name" : "add-name")}
        name={row.name}
        onName={(name) => saveRow({ ...row, name })}
        onEnter={() => next && focusRow(next)}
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
        <button type="button" class="link" onClick={() => splitRow(row, parts)}>
          {say("split", { names: parts.join(" · ") })}
        </button>
      )}
    </li>
  );
}

function nameBoxId({ id }: Row): string {
  return `row-${id}`;
}

function focusRow(row: Row): void {
  document.getElementById(nameBoxId(row))?.focus();
}

/** Stores a row in the place of the one with its id, or at the end if it was the empty one. */
function saveRow(next: Row): void {
  editRows((rows) =>
    rows.some(({ id }) => id === next.id) ? rows.map((row) => (row.id === next.id ? next : row)) : [...rows, next],
  );
}

/** Each part keeps what the list said of the whole, so that a later answer for that name reaches them all. */
function splitRow(whole: Row, names: string[]): void {
  const parts = names.map((name, at) => (at ? { ...whole, name, id: newId(), partOf: whole.id } : { ...whole, name }));
  const news = say("applied", { change: say("split", { names: names.join(" · ") }) });
  editRows((rows) => rows.flatMap((row) => (row.id === whole.id ? parts : [row])), news);
  focusRow(whole);
}

/** Someone who may be on the next list is remembered as removed. */
function removeRow(gone: Row): void {
  const wasOnlyTyped = [gone.listedAs, gone.openedAs, gone.partOf].every((origin) => origin === undefined);
  const left = wasOnlyTyped ? [] : [{ ...gone, plays: false, removed: true }];
  editRows(
    (rows) => rows.flatMap((row) => (row.id === gone.id ? left : [row])),
    say("removed", { name: displayName(gone) }),
  );
}

/** Several lines are a list, and may hold answers, so they are read as one. */
function proposeIfList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  if (!hasProposal(draft.value)) setParties(withList(draft.value, text));
  requestAnimationFrame(() => goTo(PROPOSAL_ID));
}
