// Keeps the party on this device: all that the kit needs, and no guest's email or phone number.
import { description } from "../description";
import type { Draft } from "../python/protocol";
import { LIST, listFields, withList } from "./drafts";
import { idsIn, isFile, keepFiles } from "./files";
import { isDraft } from "./shape";
import { store, stored } from "./storage";

export interface Kept {
  draft: Draft | null;
  /** The parties that a link or a party file took the place of, the latest first. */
  earlier: Draft[];
}

const CONTACTS = description.peek().contacts.map((pattern) => new RegExp(pattern, "gu"));

let filesKept: Promise<void> = Promise.resolve();

export function restore(): Kept {
  const { draft, earlier } = stored();
  return { draft: isDraft(draft) ? draft : null, earlier: Array.isArray(earlier) ? earlier.filter(isDraft) : [] };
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

/** The host can choose a file again. One that format 1 kept may be the only copy, so it stays until it is confirmed. */
export function hasPassingFile({ values, review }: Draft): boolean {
  const list = values[LIST];
  return isFile(list) && list.id !== undefined && !review.amendments;
}

function fitToKeep(party: Draft): Draft {
  const { values, rows, review } = hasPassingFile(party) ? withList(party, null) : party;
  const ofTheList = Object.entries(values).filter(([id]) => listFields().includes(id));
  return {
    values: { ...values, ...withoutContacts(Object.fromEntries(ofTheList)) },
    rows: withoutContacts(rows),
    review: withoutContacts(review),
  };
}

/** From every text within it, and every key. An id is no text. */
function withoutContacts<Stored>(value: Stored): Stored {
  if (typeof value === "string") {
    return CONTACTS.reduce<string>((text, pattern) => text.replace(pattern, ""), value) as Stored;
  }
  if (Array.isArray(value)) return value.map(withoutContacts) as Stored;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]: [string, unknown]) =>
    key === "id" ? [key, each] : [withoutContacts(key), withoutContacts(each)],
  );
  return Object.fromEntries(entries) as Stored;
}
