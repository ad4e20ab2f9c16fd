// Takes emails and phone numbers, called contacts, out of what the device stores. The patterns come from Python.
import { description } from "../description";
import type { Row } from "../python/protocol";

const [EMAIL, PHONE] = description.peek().contacts.map((pattern) => new RegExp(pattern, "gu")) as [RegExp, RegExp];
const NUMBERED_CONTACT = /⟦(email|phone) (\d+)(?: ([a-z.]+))?⟧/g;
/** The keys whose values may only look like phone numbers: ids, and wishes, which may have a book's or a shop's number. */
const KEPT_KEYS = ["id", "partOf", "household", "never", "must", "wishes", "listedWishes"];

/** Returns a copy of any JSON value with emails and phone numbers removed from its texts and keys. Ids are kept. */
export function withoutContacts<Stored>(value: Stored): Stored {
  if (typeof value === "string") return value.replace(EMAIL, "").replace(PHONE, "") as Stored;
  if (Array.isArray(value)) return value.map(withoutContacts) as Stored;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]: [string, unknown]) =>
    KEPT_KEYS.includes(key) ? [key, inner] : [withoutContacts(key), withoutContacts(inner)],
  );
  return Object.fromEntries(entries) as Stored;
}

/** Returns the row with no contact in it. One whose name was only a contact stays a player, with no name. */
export function rowWithoutContacts(row: Row): Row {
  const cleaned = withoutContacts(row);
  if (cleaned.name === row.name) return cleaned;
  // The punctuation that stood between the name and the contact goes too.
  const name = cleaned.name.replace(/^[\s,;:/|·–—-]+/, "").replace(/(?<![\s,;:/|·–—-])[\s,;:/|·–—-]+$/, "");
  return name ? { ...cleaned, name } : { openedAs: "", ...cleaned, name };
}

/** Returns each different email and phone number in a list, spelled as Python compares them. */
export function contactsIn(list: string): string[] {
  const found = [...(list.match(EMAIL) ?? []), ...(list.replace(EMAIL, "|").match(PHONE) ?? [])];
  return [...new Set(found.map(normalizeContact))];
}

/**
 * Returns a pasted list with each contact replaced by a marker, such as "⟦email 2 abc⟧", so that it is safe to store.
 *
 * Equal contacts get equal numbers, so a repeated row and a guest with no name can still be recognised. The marker ends
 * with the contact's digest, if `digests` has one, so that a later list can tell namesakes apart.
 */
export function withContactsNumbered(list: string, digests: ReadonlyMap<string, string>): string {
  const numbers = new Map<string, number>();
  const markerFor = (kind: string, contact: string) => {
    const [, opening = "", closing = ""] = /^(<?).*?(>?)$/.exec(contact) ?? [];
    const key = normalizeContact(contact);
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    const parts = [kind, numbers.get(key), digests.get(key)].filter(Boolean);
    return `${opening}⟦${parts.join(" ")}⟧${closing}`;
  };
  return list.replace(EMAIL, (email) => markerFor("email", email)).replace(PHONE, (phone) => markerFor("phone", phone));
}

/**
 * Returns a stored list with each contact's marker replaced by a made-up email or phone number, so that Python reads it
 * as it read the original. `digests` gives the real contact's digest for each made-up one.
 */
export function withStandIns(storedList: string): { list: string; digests: Record<string, string> } {
  const digests: Record<string, string> = {};
  const list = storedList.replace(NUMBERED_CONTACT, (_, kind: string, number: string, digest: string | undefined) => {
    const standIn = kind === "email" ? `guest${number}@removed.invalid` : `000-${number.padStart(7, "0")}`;
    if (digest) digests[normalizeContact(standIn)] = digest;
    return standIn;
  });
  return { list, digests };
}

/** Returns a contact as Python compares it: a bare email in lower case, or just a phone number's digits. */
function normalizeContact(contact: string): string {
  const isEmail = contact.search(EMAIL) >= 0;
  return isEmail ? contact.toLowerCase().replace(/^[<([]?(mailto:)?|[>)\]]$/g, "") : contact.replace(/\P{N}/gu, "");
}
