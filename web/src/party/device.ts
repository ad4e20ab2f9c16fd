// Keeps the party on this device: all that the kit needs, and no guest's email or phone number.
import type { Draft } from "../python/protocol";
import { rowWithoutContacts, withContactsNumbered, withoutContacts, withStandIns } from "./contacts";
import { changed, HOUSEHOLDS, LIST, listFields } from "./drafts";
import { idsIn, isFile, keepFiles } from "./files";
import { isDraft } from "./shape";
import { store, stored } from "./storage";

export interface Kept {
  draft: Draft | null;
  /** The parties that a link or a party file took the place of, the latest first. */
  earlier: Draft[];
}

let filesKept: Promise<void> = Promise.resolve();
/** The digests that Python last gave for the contacts in the pasted list. */
let latestDigests: [contact: string, digest: string][] = [];

/** Remembers these contacts' digests. Returns true if they have changed, so that the party must be stored again. */
export function noteDigests(party: Draft, contacts: string[], digests: string[]): boolean {
  const before = latestDigests;
  // A tab that has only stand-ins learns nothing, and must not write over the tab that is being typed in.
  latestDigests = contacts.flatMap((contact, at) =>
    digests[at] && !party.review.digests?.[contact] ? [[contact, digests[at]] as [string, string]] : [],
  );
  return latestDigests.length > 0 && String(before) !== String(latestDigests);
}

export function restore(): Kept {
  const { draft, earlier } = stored();
  return {
    draft: isDraft(draft) ? asRestored(draft) : null,
    earlier: Array.isArray(earlier) ? earlier.filter(isDraft).map(asRestored) : [],
  };
}

/** Fails if the device is full, or keeps nothing. */
export async function keep({ draft, earlier }: Kept): Promise<void> {
  const kept = { draft: draft && fitToKeep(draft, latestDigests), earlier: earlier.map((each) => fitToKeep(each, [])) };
  const ids = ({ draft, earlier }: Kept) => idsIn([draft, ...earlier]);
  if (ids(kept).join() !== ids(restore()).join()) {
    filesKept = filesKept.catch(() => undefined).then(() => keepFiles(ids(kept)));
  }
  store(kept.draft || kept.earlier.length ? kept : null);
  await filesKept;
}

function fitToKeep(party: Draft, newDigests: typeof latestDigests): Draft {
  const { digests = {}, ...review } = party.review;
  const list = party.values[LIST];
  const aboutGuests = Object.entries(party.values).filter(([id]) => id === HOUSEHOLDS || listFields().includes(id));
  const values = { ...party.values, ...withoutContacts(Object.fromEntries(aboutGuests)) };
  if (typeof list === "string")
    values[LIST] = withContactsNumbered(list, new Map([...newDigests, ...Object.entries(digests)]));
  // The host is asked for a file again. One that format 1 kept may be the only copy, so it stays until it is confirmed.
  if (isFile(list) && !party.review.amendments) values[LIST] = withoutContacts({ name: list.name });
  return { values, rows: party.rows.map(rowWithoutContacts), review: withoutContacts(review) };
}

function asRestored(party: Draft): Draft {
  const kept = party.values[LIST];
  if (typeof kept !== "string") return party;
  const { list, digests } = withStandIns(kept);
  const restored = changed(party, { [LIST]: list });
  return Object.keys(digests).length ? { ...restored, review: { ...restored.review, digests } } : restored;
}
