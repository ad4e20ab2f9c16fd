// Opens the link in the address bar, and from then on keeps it up with the party. An app's "Open in browser" passes
// on the address as it stands, so that is all that a host can take with them.
import { effect } from "@preact/signals";
import { say } from "./description";
import { isAnswered, isWorking } from "./kit-updates";
import { notice, openParty } from "./notices";
import { draft, isUntouched, replaceParty } from "./party/state";
import { draftFromValues, HOUSEHOLDS } from "./party/drafts";
import { isFile } from "./party/files";
import { BadLink, isPartyLink, makeLink, parsePartyLink } from "./party/link";
import { isPlainLink, parsePlainLink } from "./party/plain-link";
import { ask } from "./python/client";
import type { Draft } from "./python/protocol";

/** What the link came with. The address never gains names or a logo that it didn't. */
interface LinkExtras {
  names: boolean;
  logo: boolean;
}

// The tab's history has it too, so that a reload doesn't open the link again over what has changed since.
let linkExtras = history.state as LinkExtras | null;
let draftInAddress: Draft | undefined;
/** The whole of each party that this tab's history has a link to, for Back and Forward. */
const partiesByHash = new Map<string, { party: Draft; carried: LinkExtras }>();

export async function syncAddressBar(): Promise<void> {
  if (!linkExtras || isUntouched.value) await openLinkInAddress();
  addEventListener("hashchange", () => void openLinkInAddress());
  effect(() => {
    const party = draft.value;
    if (isAnswered.value && !isWorking.value && party !== draftInAddress) writeLinkToAddress(party).catch(console.warn);
  });
}

export function clearAddress(): void {
  linkExtras = null;
  history.replaceState(null, "", location.pathname + location.search);
}

async function openLinkInAddress(): Promise<void> {
  const { hash } = location;
  const left = history.state === null ? undefined : partiesByHash.get(hash); // a link that is opened anew has no state
  linkExtras = left?.carried ?? null;
  if (left) {
    replaceParty((draftInAddress = left.party));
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
    history.replaceState(
      (linkExtras = { names: "names" in values || HOUSEHOLDS in values, logo: isFile(values.logo) }),
      "",
    );
  } catch (failure) {
    if (!(failure instanceof BadLink)) throw failure;
    notice.value = { text: say(failure.message, { names: failure.names }), isBad: true };
  }
}

async function writeLinkToAddress(party: Draft): Promise<void> {
  const wanted = linkExtras;
  if (!wanted) return;
  const reply = await ask("share", { draft: party, names: wanted.names });
  if ("refusal" in reply) return;
  const { hash } = new URL(await makeLink(reply.values, wanted.logo));
  if (party !== draft.peek() || wanted !== linkExtras) return;
  draftInAddress = party;
  partiesByHash.delete(location.hash);
  partiesByHash.set(hash, { party, carried: wanted });
  history.replaceState(linkExtras, "", hash);
}
