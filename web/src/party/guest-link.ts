// Gets the link to the guests' page from Python, and tells when the one that the host sent has become outdated.
import { computed } from "@preact/signals";
import { say } from "../description";
import { answer } from "../kit-updates";
import { ask } from "../python/client";
import type { GuestLink } from "../python/protocol";
import { unlessRefused } from "../python/refusals";
import { draft, noteSentLink, sentLinkDigest } from "./state";

/** Whether the host has edited what the guests' link showed when they last copied or shared it. */
export const isSentLinkOutdated = computed(() => answer.value.outdatedLink === sentLinkDigest.value);

/** Returns the sentences that tell the host what to do about an outdated link. */
export function resendReminder(): string {
  return answer.value.hasEventMoved ? `${say("send-new-link")} ${say("replace-old-event")}` : say("send-new-link");
}

/** Returns the guests' link to the current party. Rejects if the party can't have an invitation yet. */
export async function guestLink(): Promise<GuestLink> {
  return unlessRefused(await ask("guest_link", { draft: draft.value }));
}

/** Records with the current party that the host has copied or shared this link. */
export function rememberSentLink({ digest }: GuestLink): void {
  noteSentLink(digest);
}
