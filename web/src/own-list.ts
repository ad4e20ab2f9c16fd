// Reads and edits the host's own list of people, which is the draft's rows.
import { computed } from "@preact/signals";
import { say } from "./description";
import { answer, answeredDraft } from "./kit-updates";
import { offerUndo } from "./notices";
import { HOUSEHOLDS, withChange } from "./party/drafts";
import { draft, setParties } from "./party/state";
import type { Draft, Row } from "./python/protocol";

/**
 * The draft, with any households that a link or a file gave as text moved into its rows. Python finds whom they name,
 * and the host's next change to the list stores that.
 */
export const draftWithHouseholds = computed((): Draft => {
  const party = draft.value;
  const checked = answeredDraft.value;
  const { regrouped } = answer.value;
  const isCurrent = checked?.rows === party.rows && checked.values[HOUSEHOLDS] === party.values[HOUSEHOLDS];
  return regrouped && isCurrent ? { ...withChange(party, { [HOUSEHOLDS]: null }), rows: regrouped } : party;
});

/** The rows that the host sees. A removed one is kept only so that the next list doesn't bring it back. */
export const shownRows = computed(() => draftWithHouseholds.value.rows.filter(({ removed }) => !removed));

/** Replaces the list's rows with what `edit` makes of them. Given `undoNotice`, it shows that text with an Undo. */
export function editRows(edit: (rows: Row[]) => Row[], undoNotice?: string): void {
  const before = draft.value;
  setParties({ ...draftWithHouseholds.value, rows: edit(draftWithHouseholds.value.rows) });
  if (undoNotice) offerUndo(undoNotice, () => setParties(before));
}

/** Returns a row's name, or the words for "no name" if that is empty. */
export function displayName({ name }: Row): string {
  return name || say("no-name");
}
