// One line of news about something that the host did, such as opening a link.
import { signal } from "@preact/signals";
import { say, speak } from "./description";
import { draft, draftOf, earlier, goBack, replace } from "./party/draft";
import { BadLink, holdsParty, partyIn } from "./party/link";
import type { Values } from "./python/protocol";

export interface Notice {
  text: string;
  isBad?: boolean;
  /** Until it is closed, as one that is bad does anyway. */
  stays?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | null>(null);

// Plain news, such as of a download, is stale once the party changes.
draft.subscribe(() => {
  if (!notice.peek()?.action && !notice.peek()?.isBad) notice.value = null;
});

/** The news is in that party's language. */
export async function openParty(values: Values, news: () => string, stays = false): Promise<void> {
  replace(draftOf(values));
  await speak(values.language).catch(() => undefined); // the kit will say that it needs a connection
  notice.value = {
    text: news(),
    stays,
    action: earlier.value.length ? { label: say("earlier-party"), run: goBack } : undefined,
  };
}

export async function openLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!holdsParty(hash)) return;
  try {
    await openParty(await partyIn(hash), () => say("link-opened"));
    history.replaceState(null, "", pathname + search); // or a reload would undo whatever is changed from here on
  } catch (failure) {
    if (!(failure instanceof BadLink)) throw failure;
    notice.value = { text: say(failure.message), isBad: true };
  }
}
