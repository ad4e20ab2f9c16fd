// Keeps the party on this device: all that the kit needs, and no guest's email or phone number.
import type { Draft } from "../python/protocol";
import { rowWithoutContacts, withContactsNumbered, withoutContacts, withStandIns } from "./contacts";
import { withChange, HOUSEHOLDS, GUEST_LIST, guestListFieldIds } from "./drafts";
import { fileIdsIn, isFile, storeFiles } from "./files";
import { isDraft } from "./type-guards";
import { writeRecord, readRecord } from "./storage";

export interface StoredParties {
  draft: Draft | null;
  /** The parties that a link or a party file took the place of, the latest first. */
  earlier: Draft[];
}

let storingFiles: Promise<void> = Promise.resolve();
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

export function loadParties(): StoredParties {
  const { draft, earlier } = readRecord();
  return {
    draft: isDraft(draft) ? fromStoredDraft(draft) : null,
    earlier: Array.isArray(earlier) ? earlier.filter(isDraft).map(fromStoredDraft) : [],
  };
}

/** Fails if the device is full, or keeps nothing. */
export async function storeParties({ draft, earlier }: StoredParties): Promise<void> {
  const kept = {
    draft: draft && toStoredDraft(draft, latestDigests),
    earlier: earlier.map((each) => toStoredDraft(each, [])),
  };
  const ids = ({ draft, earlier }: StoredParties) => fileIdsIn([draft, ...earlier]);
  if (ids(kept).join() !== ids(loadParties()).join()) {
    storingFiles = storingFiles.catch(() => undefined).then(() => storeFiles(ids(kept)));
  }
  writeRecord(kept.draft || kept.earlier.length ? kept : null);
  await storingFiles;
}

function toStoredDraft(party: Draft, newDigests: typeof latestDigests): Draft {
  const { digests = {}, ...review } = party.review;
  const list = party.values[GUEST_LIST];
  const aboutGuests = Object.entries(party.values).filter(
    ([id]) => id === HOUSEHOLDS || guestListFieldIds().includes(id),
  );
  const values = { ...party.values, ...withoutContacts(Object.fromEntries(aboutGuests)) };
  if (typeof list === "string")
    values[GUEST_LIST] = withContactsNumbered(list, new Map([...newDigests, ...Object.entries(digests)]));
  // The host is asked for a file again. One that format 1 kept may be the only copy, so it stays until it is confirmed.
  if (isFile(list) && !party.review.amendments) values[GUEST_LIST] = withoutContacts({ name: list.name });
  return { values, rows: party.rows.map(rowWithoutContacts), review: withoutContacts(review) };
}

function fromStoredDraft(party: Draft): Draft {
  const kept = party.values[GUEST_LIST];
  if (typeof kept !== "string") return party;
  const { list, digests } = withStandIns(kept);
  const restored = withChange(party, { [GUEST_LIST]: list });
  return Object.keys(digests).length ? { ...restored, review: { ...restored.review, digests } } : restored;
}
