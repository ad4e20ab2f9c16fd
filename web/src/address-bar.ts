// Opens the link in the address bar, and then keeps that link up to date with the party. An app's "Open in browser"
// passes on only the address, so it is all that a host can take with them.
import { effect } from "@preact/signals";
import { say } from "./description";
import { isAnswered, isWorking } from "./kit-updates";
import { notice, openParty } from "./notices";
import { draftFromValues, HOUSEHOLDS } from "./party/drafts";
import { isFile } from "./party/files";
import { BadLink, isPartyLink, makeLink, parsePartyLink } from "./party/link";
import { isPlainLink, parsePlainLink } from "./party/plain-link";
import { draft, isUntouched, replaceParty } from "./party/state";
import { ask } from "./python/client";
import type { Draft } from "./python/protocol";

/** Whether the opened link had the guests' names and the logo. The address never gains either if it didn't. */
interface LinkExtras {
  names: boolean;
  logo: boolean;
}

/**
 * What the opened link included, or null if the party didn't come from a link. It is also the tab's history state, so
 * that a reload doesn't open the link again over later changes.
 */
let linkExtras = history.state as LinkExtras | null;
/** The draft that the link in the address bar was made from. */
let draftInAddress: Draft | undefined;
/** The full party behind each link in this tab's history, for Back and Forward. A link holds only part of it. */
const partiesByHash = new Map<string, { party: Draft; extras: LinkExtras }>();

/**
 * Opens any party that the address links to. From then on, opens each new link and rewrites the address as that party
 * changes. Call it once.
 */
export async function syncAddressBar(): Promise<void> {
  if (!linkExtras || isUntouched.value) await openLinkInAddress();
  addEventListener("hashchange", () => void openLinkInAddress());
  effect(() => {
    const party = draft.value;
    if (isAnswered.value && !isWorking.value && party !== draftInAddress) writeLinkToAddress(party).catch(console.warn);
  });
}

/** Removes the party's link from the address bar, and stops writing changes there. */
export function clearAddress(): void {
  linkExtras = null;
  history.replaceState(null, "", location.pathname + location.search);
}

/** Replaces the party with the one after the address's #, if there is one, and tells the host how that went. */
async function openLinkInAddress(): Promise<void> {
  const { hash } = location;
  const isNewLink = history.state === null; // Back and Forward lead to entries that have a state.
  const visited = isNewLink ? undefined : partiesByHash.get(hash);
  linkExtras = visited?.extras ?? null;
  if (visited) {
    draftInAddress = visited.party;
    replaceParty(visited.party);
    return;
  }
  if (!isPartyLink(hash) && !isPlainLink(hash)) return;
  try {
    const { values, unknown } = isPartyLink(hash)
      ? { values: await parsePartyLink(hash), unknown: [] }
      : parsePlainLink(hash);
    const leftOut = () => (unknown.length ? say("link-left-out", { names: unknown.join(", ") }) : "");
    await openParty(draftFromValues(values), () => `${say("link-opened")} ${leftOut()}`, unknown.length > 0);
    draftInAddress = draft.value;
    linkExtras = { names: "names" in values || HOUSEHOLDS in values, logo: isFile(values.logo) };
    history.replaceState(linkExtras, "");
  } catch (failure) {
    if (!(failure instanceof BadLink)) throw failure;
    notice.value = { text: say(failure.sentenceKey, { names: failure.names }), isBad: true };
  }
}

/**
 * Puts a link to `party` in the address bar. Does nothing if the party didn't come from a link, can't be shared, or
 * changes before the link is ready.
 */
async function writeLinkToAddress(party: Draft): Promise<void> {
  const extras = linkExtras;
  if (!extras) return;
  const reply = await ask("share", { draft: party, names: extras.names });
  if ("refusal" in reply) return;
  const { hash } = new URL(await makeLink(reply.values, extras.logo));
  if (party !== draft.peek() || extras !== linkExtras) return;
  draftInAddress = party;
  partiesByHash.delete(location.hash);
  partiesByHash.set(hash, { party, extras });
  history.replaceState(linkExtras, "", hash);
}
