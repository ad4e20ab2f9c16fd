// Stores the parties on this device and loads them again. It stores all that a kit needs, and no guest's email or phone
// number.
import type { Draft } from "../python/protocol";
import { rowWithoutContacts, withContactsNumbered, withoutContacts, withStandIns } from "./contacts";
import { GUEST_LIST, guestListFieldIds, HOUSEHOLDS, withChange } from "./drafts";
import { fileIdsIn, isFile, storeFiles } from "./files";
import { readRecord, writeRecord } from "./local-storage";
import { areTexts, areValues, isDraft, isKeptDraw, isKeptGame } from "./type-guards";

/** The current party, or null if the form is blank, and the earlier ones. */
export interface StoredParties {
  draft: Draft | null;
  /** The parties that a link or a party file took the place of, the latest first. */
  earlier: Draft[];
}

type ContactDigest = [contact: string, digest: string];

let storingFiles: Promise<void> = Promise.resolve();
/** The digests that Python last gave for the contacts in the pasted list. */
let latestDigests: ContactDigest[] = [];

/**
 * Remembers the digest (a salted hash) that Python gave for each contact in the pasted list of `party`, for the next
 * time that it is stored. Returns true if the digests have changed, so that the party must be stored again.
 */
export function noteDigests(party: Draft, contacts: string[], digests: string[]): boolean {
  const before = latestDigests;
  // A tab that has only stand-ins learns nothing, and must not write over the tab that is being typed in.
  latestDigests = contacts
    .map((contact, index): ContactDigest => [contact, digests[index] ?? ""])
    .filter(([contact, digest]) => digest !== "" && !party.review.digests?.[contact]);
  return latestDigests.length > 0 && String(before) !== String(latestDigests);
}

/** Returns the parties that this device has stored, leaving out any that is damaged. */
export function loadParties(): StoredParties {
  const { draft, earlier } = readRecord();
  return {
    draft: isDraft(draft) ? fromStoredDraft(draft) : null,
    earlier: Array.isArray(earlier) ? earlier.filter(isDraft).map(fromStoredDraft) : [],
  };
}

/** Stores the parties and their files on this device, in place of any others. Rejects if the device refuses. */
export async function storeParties({ draft, earlier }: StoredParties): Promise<void> {
  const record = {
    draft: draft ? toStoredDraft(draft, latestDigests) : null,
    earlier: earlier.map((party) => toStoredDraft(party, [])),
  };
  const previous = loadParties();
  const fileIds = fileIdsIn([record.draft, ...record.earlier]);
  if (fileIds.join() !== fileIdsIn([previous.draft, ...previous.earlier]).join()) {
    storingFiles = storingFiles.catch(() => undefined).then(() => storeFiles(fileIds));
  }
  const isEmpty = !record.draft && !record.earlier.length;
  writeRecord(isEmpty ? null : record);
  await storingFiles;
}

/**
 * Returns a draft as it may be stored: with no guest's contact, and with only the name of a guest list's file. In a
 * pasted list, each contact becomes a marker with its digest, from `newDigests` or from the draft.
 */
function toStoredDraft(party: Draft, newDigests: ContactDigest[]): Draft {
  const { digests = {}, ...review } = party.review;
  const list = party.values[GUEST_LIST];
  const guestValues = Object.entries(party.values).filter(
    ([id]) => id === HOUSEHOLDS || guestListFieldIds().includes(id),
  );
  const values = { ...party.values, ...withoutContacts(Object.fromEntries(guestValues)) };
  if (typeof list === "string")
    values[GUEST_LIST] = withContactsNumbered(list, new Map([...newDigests, ...Object.entries(digests)]));
  // The host is asked for a file again. One that format 1 kept may be the only copy, so it stays until it is confirmed.
  if (isFile(list) && !party.review.amendments) values[GUEST_LIST] = withoutContacts({ name: list.name });
  return { values, rows: party.rows.map(rowWithoutContacts), review: withoutContacts(review), ...memoryOf(party) };
}

/** Returns what a draft remembers beside its form. A part that is damaged is left out, so that the party still opens. */
function memoryOf({ games, onOffer, sentLink, draw, earlierDraws, isHostInDraw }: Draft): Partial<Draft> {
  return {
    ...(isKeptDraw(draw) && { draw }),
    ...(areTexts(earlierDraws) && { earlierDraws }),
    ...(typeof isHostInDraw === "boolean" && { isHostInDraw }),
    ...(Array.isArray(games) && { games: games.filter(isKeptGame) }),
    ...(areValues(onOffer) && { onOffer }),
    ...(typeof sentLink === "string" && { sentLink }),
  };
}

/** Returns a stored draft ready for use, with made-up contacts in place of the markers in its pasted list. */
function fromStoredDraft(stored: Draft): Draft {
  const party = { values: stored.values, rows: stored.rows, review: stored.review, ...memoryOf(stored) };
  const storedList = party.values[GUEST_LIST];
  if (typeof storedList !== "string") return party;
  const { list, digests } = withStandIns(storedList);
  const restored = withChange(party, { [GUEST_LIST]: list });
  return Object.keys(digests).length ? { ...restored, review: { ...restored.review, digests } } : restored;
}
