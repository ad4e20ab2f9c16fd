// The notice at the foot of the screen, which reports on something that the host did, such as opening a link.
import { signal } from "@preact/signals";
import { description, say, switchLanguage } from "./description";
import { earlierParties, goToEarlierParty, replaceParty } from "./party/state";
import { onPartyEdit } from "./party-edits";
import type { Draft } from "./python/protocol";
import { step } from "./steps";

export interface Notice {
  text: string;
  /** Whether it reports a failure. Such a notice is red, and doesn't time out. */
  isBad?: boolean;
  /** Whether it is kept from timing out, though it isn't bad. */
  stays?: boolean;
  /** Whether it goes when the host moves to another step. */
  endsWithStep?: boolean;
  action?: { label: string; run: () => void };
}

/** The notice that is showing, if any. */
export const notice = signal<Notice | null>(null);

// A notice is about the party as it was, so any edit ends it. That also keeps an Undo from destroying the edit.
onPartyEdit(() => (notice.value = null));

// A failure may have been for want of a connection.
addEventListener("online", () => {
  if (notice.value?.isBad) notice.value = null;
});

step.subscribe(() => {
  if (notice.peek()?.endsWithStep) notice.value = null;
});

// A notice goes when the language changes, since its text is in the old one.
description.subscribe(() => (notice.value = null));

/**
 * Shows a notice with an Undo button that calls `run`. The notice goes with the next change to the party, so that Undo
 * can't destroy what was typed since.
 */
export function offerUndo(text: string, run: () => void): void {
  notice.value = { text, action: { label: say("undo"), run } };
}

/**
 * Makes `party` the current party, and shows a notice with a way back to the earlier one. `makeText` is called for the
 * notice's text once the page is in the new party's language. With `stays`, the notice doesn't time out.
 */
export async function openParty(party: Draft, makeText: () => string, stays = false): Promise<void> {
  replaceParty(party);
  await switchLanguage(party.values.language).catch(() => undefined); // Python's answer reports a failure.
  notice.value = {
    text: makeText(),
    stays,
    endsWithStep: !stays,
    action: earlierParties.value.length ? { label: say("earlier-party"), run: goToEarlierParty } : undefined,
  };
}

/** Shows a plain notice, which goes after a while or when the party changes. */
export function showNotice(text: string): void {
  notice.value = { text };
}
