// Asks a host who is in their own draw before anything shows them its pairs.
import { signal } from "@preact/signals";
import { draft } from "./party/state";
import { onPartyEdit } from "./party-edits";

/** What the host has asked for that would show them the pairs, while they are being asked whether they mean it. */
export const heldBack = signal<(() => void) | null>(null);

// What was held back is about the party as it was, which another tab may change.
onPartyEdit(() => (heldBack.value = null));

/** Runs an action that shows the pairs: at once, or once they agree if the host has said that they are in the draw. */
export async function revealWithConsent(action: () => void | Promise<void>): Promise<void> {
  if (draft.value.isHostInDraw) heldBack.value = () => void action();
  else await action();
}
