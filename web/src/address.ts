// Opens the link in the address bar, and from then on keeps it up with the party. An app's "Open in browser" passes
// on the address as it stands, so that is all that a host can take with them.
import { effect } from "@preact/signals";
import { say } from "./description";
import { isAnswered, isWorking } from "./kit";
import { notice, openParty } from "./notices";
import { draft, isUntouched, replace } from "./party/draft";
import { draftOf, HOUSEHOLDS } from "./party/drafts";
import { isFile } from "./party/files";
import { BadLink, holdsParty, linkTo, partyIn } from "./party/link";
import { holdsSettings, settingsIn } from "./party/plain-link";
import { ask } from "./python/client";
import type { Draft } from "./python/protocol";

/** What the link came with. The address never gains names or a logo that it didn't. */
interface Carried {
  names: boolean;
  logo: boolean;
}

// The tab's history has it too, so that a reload doesn't open the link again over what has changed since.
let carried = history.state as Carried | null;
let inAddress: Draft | undefined;
/** The whole of each party that this tab's history has a link to, for Back and Forward. */
const leftAt = new Map<string, { party: Draft; carried: Carried }>();

export async function watchAddress(): Promise<void> {
  if (!carried || isUntouched.value) await openLink();
  addEventListener("hashchange", () => void openLink());
  effect(() => {
    const party = draft.value;
    if (isAnswered.value && !isWorking.value && party !== inAddress) follow(party).catch(console.warn);
  });
}

export function clearAddress(): void {
  carried = null;
  history.replaceState(null, "", location.pathname + location.search);
}

async function openLink(): Promise<void> {
  const { hash } = location;
  const left = history.state === null ? undefined : leftAt.get(hash); // a link that is opened anew has no state
  carried = left?.carried ?? null;
  if (left) {
    replace((inAddress = left.party));
    return;
  }
  if (!holdsParty(hash) && !holdsSettings(hash)) return;
  try {
    const { values, unknown } = holdsParty(hash) ? { values: await partyIn(hash), unknown: [] } : settingsIn(hash);
    const leftOut = () => (unknown.length ? say("link-left-out", { names: unknown.join(", ") }) : "");
    await openParty(draftOf(values), () => `${say("link-opened")} ${leftOut()}`, unknown.length > 0);
    inAddress = draft.value;
    history.replaceState(
      (carried = { names: "names" in values || HOUSEHOLDS in values, logo: isFile(values.logo) }),
      "",
    );
  } catch (failure) {
    if (!(failure instanceof BadLink)) throw failure;
    notice.value = { text: say(failure.message, { names: failure.names }), isBad: true };
  }
}

async function follow(party: Draft): Promise<void> {
  const wanted = carried;
  if (!wanted) return;
  const reply = await ask("share", { draft: party, names: wanted.names });
  if ("refusal" in reply) return;
  const { hash } = new URL(await linkTo(reply.values, wanted.logo));
  if (party !== draft.peek() || wanted !== carried) return;
  inAddress = party;
  leftAt.delete(location.hash);
  leftAt.set(hash, { party, carried: wanted });
  history.replaceState(carried, "", hash);
}
