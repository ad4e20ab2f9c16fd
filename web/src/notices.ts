// One line of news about something that the host did, such as opening a link.
import { signal } from "@preact/signals";
import { description, say, switchLanguage } from "./description";
import { draft, earlierParties, goToEarlierParty, replaceParty } from "./party/state";
import type { Draft } from "./python/protocol";

export interface Notice {
  text: string;
  isBad?: boolean;
  /** Until it is closed, as one that is bad does anyway. */
  stays?: boolean;
  /** Only until the party changes, though it has an action. */
  isFleeting?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | null>(null);

// Plain news, such as of a download, is stale once the party changes.
draft.subscribe(() => {
  const { action, isBad, isFleeting } = notice.peek() ?? {};
  if (isFleeting ?? !(action ?? isBad)) notice.value = null;
});

// Nor does any outlast the language that it is in.
description.subscribe(() => (notice.value = null));

/** It goes with the next change, so that it can't destroy what was typed since. */
export function offerUndo(text: string, run: () => void): void {
  notice.value = { text, action: { label: say("undo"), run }, isFleeting: true };
}

/** The news is in that party's language. */
export async function openParty(party: Draft, news: () => string, stays = false): Promise<void> {
  replaceParty(party);
  await switchLanguage(party.values.language).catch(() => undefined); // the kit will say that it needs a connection
  notice.value = {
    text: news(),
    stays,
    isFleeting: true,
    action: earlierParties.value.length ? { label: say("earlier-party"), run: goToEarlierParty } : undefined,
  };
}
