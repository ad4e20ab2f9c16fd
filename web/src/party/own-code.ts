// Finds the party on this device that a timing card's QR code was printed from. The code holds only a part of it.
import { storedGame } from "../board/store";
import { ask } from "../python/client";
import type { Draft, Values } from "../python/protocol";
import { isFile } from "./files";
import { draft, earlierParties, isUntouched } from "./state";

/** Returns the device's parties that a link's values may have come from, the current one first. It needs no Python. */
export function possibleSources(linked: Values): Draft[] {
  if (Object.values(linked).some(isFile)) return [];
  const parties = isUntouched.value ? earlierParties.value : [draft.value, ...earlierParties.value];
  return parties.filter(({ values }) => !linked.title || lettersOfTitle(values) === lettersOfTitle(linked));
}

/**
 * Returns the first of these parties that the link is a part of, or undefined if there is none or Python fails. Python
 * decides, since the link has each value in Python's spelling and not as the host typed it.
 */
export async function findSource(linked: Values, parties: Draft[]): Promise<Draft | undefined> {
  const playing = storedGame() === null ? undefined : draft.value;
  for (const party of parties) {
    const asking = ask("owns_link", { draft: party, linked, playing: party === playing });
    if (await asking.catch(console.warn)) return party;
  }
  return undefined;
}

/** Returns the letters and digits of a party's title, which printing leaves as they are. */
function lettersOfTitle({ title }: Values): string {
  return typeof title === "string" ? title.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "") : "";
}
