// Reads and edits the host's own list of people, which is the draft's rows.
import { computed } from "@preact/signals";
import { say } from "./description";
import { answer, answeredDraft } from "./kit-updates";
import { offerUndo } from "./notices";
import { withChange } from "./party/drafts";
import { draft, setParties } from "./party/state";
import type { Change, Draft, Row } from "./python/protocol";
import { step } from "./steps";

/**
 * The draft, with any households, rules or wishes that a link or a file gave as text moved into its rows. Python finds
 * whom they name, and the host's next change to the list stores that.
 */
export const settledDraft = computed((): Draft => {
  const party = draft.value;
  const checked = answeredDraft.value;
  const { regrouped, movedToRows } = answer.value;
  const isCurrent = checked?.rows === party.rows && movedToRows.every((id) => checked.values[id] === party.values[id]);
  if (!regrouped || !isCurrent) return party;
  return { ...withChange(party, Object.fromEntries(movedToRows.map((id) => [id, null]))), rows: regrouped };
});

/** The rows that the host sees. A removed one is kept only so that the next list doesn't bring it back. */
export const shownRows = computed(() => settledDraft.value.rows.filter(({ removed }) => !removed));

/** Replaces the list's rows with what `edit` makes of them. Given `undoNotice`, it shows that text with an Undo. */
export function editRows(edit: (rows: Row[]) => Row[], undoNotice?: string): void {
  const before = draft.value;
  const party = settledDraft.value;
  const rows = edit(party.rows);
  setParties(withChange({ ...party, rows }, headCountChange(party, rows)));
  if (undoNotice) offerUndo(undoNotice, () => setParties(before));
}

/**
 * Returns the change that keeps a typed number of players in step when a party's rows become `rows`. The number follows
 * the ticks if it counted only those people. On Play it follows anyway, but a new name there is one of the unnamed.
 */
function headCountChange(party: Draft, rows: Row[]): Change {
  const typed = party.values.players;
  const [before, after] = [countPlaying(party.rows), countPlaying(rows)];
  if (typeof typed !== "string" || !/^\s*\d+\s*$/.test(typed) || after === before || after === 0) return {};
  const unnamed = Number(typed) - before;
  const isComingOrGoing = step.value === "play" && rows.length <= party.rows.length;
  return unnamed === 0 || (unnamed > 0 && isComingOrGoing) ? { players: String(after + unnamed) } : {};
}

/** Returns how many of these rows are ticked as playing. */
function countPlaying(rows: Row[]): number {
  return rows.filter(({ plays }) => plays).length;
}

/** Returns a row's name, or the words for "no name" if that is empty. */
export function displayName({ name }: Row): string {
  return name || say("no-name");
}
