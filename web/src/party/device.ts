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

export function restore(): Kept {
  const { draft, earlier } = stored();
  return {
    draft: isDraft(draft) ? asRestored(draft) : null,
    earlier: Array.isArray(earlier) ? earlier.filter(isDraft).map(asRestored) : [],
  };
}

/** Fails if the device is full, or keeps nothing. */
export async function keep({ draft, earlier }: Kept): Promise<void> {
  const kept = { draft: draft && fitToKeep(draft), earlier: earlier.map(fitToKeep) };
  const ids = ({ draft, earlier }: Kept) => idsIn([draft, ...earlier]);
  if (ids(kept).join() !== ids(restore()).join()) {
    filesKept = filesKept.catch(() => undefined).then(() => keepFiles(ids(kept)));
  }
  store(kept.draft || kept.earlier.length ? kept : null);
  await filesKept;
}

function fitToKeep(party: Draft): Draft {
  const list = party.values[LIST];
  const aboutGuests = Object.entries(party.values).filter(([id]) => id === HOUSEHOLDS || listFields().includes(id));
  const values = { ...party.values, ...withoutContacts(Object.fromEntries(aboutGuests)) };
  if (typeof list === "string") values[LIST] = withContactsNumbered(list);
  // The host is asked for a file again. One that format 1 kept may be the only copy, so it stays until it is confirmed.
  if (isFile(list) && !party.review.amendments) values[LIST] = withoutContacts({ name: list.name });
  return { values, rows: party.rows.map(rowWithoutContacts), review: withoutContacts(party.review) };
}

function asRestored(party: Draft): Draft {
  const list = party.values[LIST];
  return typeof list === "string" ? changed(party, { [LIST]: withStandIns(list) }) : party;
}
