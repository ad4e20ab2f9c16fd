// The host's own list: rows of a name and a tick. The last is empty, for one more.
import { useRef } from "preact/hooks";
import { say } from "../description";
import { answer } from "../kit";
import { offerUndo } from "../notices";
import { draft, setParties, setRows } from "../party/draft";
import { hasProposal, rowFor, withList } from "../party/drafts";
import type { Row } from "../python/protocol";
import { Hint, type ControlProps } from "./control";
import { LongList } from "./LongList";
import { NameBox, PlaysTick } from "./NameBox";
import { goTo, idOf } from "./navigation";
import { PROPOSAL } from "./Proposal";

export function Rows({ field, tie }: ControlProps) {
  const { rows } = draft.value;
  // It keeps its id once it is typed in, and so the focus. Those typed here stay in view, however long the list.
  const blank = useRef(rowFor(""));
  const typed = useRef(new Set<string>());
  if (rows.some(({ id }) => id === blank.current.id)) {
    typed.current.add(blank.current.id);
    blank.current = rowFor("");
  }
  if (!rows.length) return null;
  const items = [...rows, blank.current];
  return (
    <fieldset id={tie.id} tabIndex={-1} aria-describedby={tie["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <LongList
        items={items}
        keyOf={({ id }) => id}
        wordsOf={({ name }) => name}
        alwaysFrom={rows.findLastIndex(({ id }) => !typed.current.has(id)) + 1}
      >
        {(row, place) => <Kept key={row.id} row={row} place={place} next={items[place + 1]} />}
      </LongList>
      <button type="button" class="link" onClick={() => remove(rows, say("all-removed"))}>
        {say("remove-all")}
      </button>
    </fieldset>
  );
}

function Kept({ row, place, next }: { row: Row; place: number; next: Row | undefined }) {
  const { parts, note } = answer.value.rows.find(({ name }) => name === row.name) ?? {};
  const name = row.name || say("no-name");
  return (
    <li class={!next ? "blank" : row.plays ? "" : "out"}>
      {next && <PlaysTick name={row.name} plays={row.plays} onTick={(plays) => put(row, { ...row, plays })} />}
      <NameBox
        key="name"
        id={boxId(row)}
        label={next ? say("name-number", { number: place + 1 }) : say("add-name")}
        placeholder={say(next ? "no-name" : "add-name")}
        name={row.name}
        onName={(name) => put(row, { ...row, name })}
        onEnter={() => next && focus(next)}
        onPaste={proposeIfList}
      />
      {next && (
        <button
          type="button"
          class="close"
          aria-label={say("remove-named", { name })}
          onClick={() => {
            remove([row], say("removed", { name }));
            if (draft.value.rows.length) focus(next);
            else goTo(idOf("guests"), "nearest");
          }}
        >
          ×
        </button>
      )}
      {note && <small>{note}</small>}
      {parts && (
        <button type="button" class="link" onClick={() => split(row, parts)}>
          {say("split", { names: parts.join(" · ") })}
        </button>
      )}
    </li>
  );
}

function boxId({ id }: Row): string {
  return `row-${id}`;
}

function focus(row: Row): void {
  document.getElementById(boxId(row))?.focus();
}

/** In the place of that row, or at the end if it is the empty one. */
function put(old: Row, ...next: Row[]): void {
  const { rows } = draft.value;
  const isNew = rows.every(({ id }) => id !== old.id);
  setRows(isNew ? [...rows, ...next] : rows.flatMap((row) => (row.id === old.id ? next : [row])));
}

function split(row: Row, parts: string[]): void {
  const { rows } = draft.value;
  const [first = "", ...others] = parts;
  const more = others.map((name) => ({ ...rowFor(name), plays: row.plays, partOf: row.id }));
  put(row, { ...row, name: first }, ...more);
  offerUndo(say("applied", { change: say("split", { names: parts.join(" · ") }) }), () => setRows(rows));
  focus(row);
}

function remove(gone: Row[], news: string): void {
  const { rows } = draft.value;
  const ids = new Set(gone.map(({ id }) => id));
  setRows(rows.filter(({ id }) => !ids.has(id)));
  offerUndo(news, () => setRows(rows));
}

/** Several lines are a list, and may hold answers, so they are read as one. */
function proposeIfList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  if (!hasProposal(draft.value)) setParties(withList(draft.value, text));
  requestAnimationFrame(() => goTo(PROPOSAL));
}
