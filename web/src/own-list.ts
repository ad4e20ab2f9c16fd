// The host's own list, as they see and edit it.
import { computed } from "@preact/signals";
import { say } from "./description";
import { answer, answeredDraft } from "./kit-updates";
import { offerUndo } from "./notices";
import { draft, setParties } from "./party/state";
import { withChange, HOUSEHOLDS } from "./party/drafts";
import type { Draft, Row } from "./python/protocol";

/**
 * The draft, with any households that a link or a file gave as text put into its rows. Python finds whom they name,
 * and the host's next change to the list stores that.
 */
export const draftWithHouseholds = computed((): Draft => {
  const [party, checked, { regrouped }] = [draft.value, answeredDraft.value, answer.value];
  const isCurrent = checked?.rows === party.rows && checked.values[HOUSEHOLDS] === party.values[HOUSEHOLDS];
  return regrouped && isCurrent ? { ...withChange(party, { [HOUSEHOLDS]: null }), rows: regrouped } : party;
});

/** The rows that the host sees. A removed one is kept only so that the next list doesn't bring it back. */
export const shownRows = computed(() => draftWithHouseholds.value.rows.filter(({ removed }) => !removed));

/** Replaces the rows with what `edit` makes of them. With `news`, it also offers an Undo. */
export function editRows(edit: (rows: Row[]) => Row[], news?: string): void {
  const before = draft.value;
  setParties({ ...draftWithHouseholds.value, rows: edit(draftWithHouseholds.value.rows) });
  if (news) offerUndo(news, () => setParties(before));
}

export function displayName({ name }: Row): string {
  return name || say("no-name");
}
