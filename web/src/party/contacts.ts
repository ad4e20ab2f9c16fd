// Takes emails and phone numbers out of what the device keeps, by Python's own patterns.
import { description } from "../description";
import type { Row } from "../python/protocol";

const [EMAIL, PHONE] = description.peek().contacts.map((pattern) => new RegExp(pattern, "gu")) as [RegExp, RegExp];
const NUMBERED_CONTACT = /⟦(email|phone) (\d+)(?: ([a-z.]+))?⟧/g;
const ID_KEYS = ["id", "partOf", "household"];

/** From every text within it, and every key. */
export function withoutContacts<Stored>(value: Stored): Stored {
  if (typeof value === "string") return value.replace(EMAIL, "").replace(PHONE, "") as Stored;
  if (Array.isArray(value)) return value.map(withoutContacts) as Stored;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]: [string, unknown]) =>
    ID_KEYS.includes(key) ? [key, each] : [withoutContacts(key), withoutContacts(each)],
  );
  return Object.fromEntries(entries) as Stored;
}

/** Returns the row with no contact in it. One whose name was only a contact stays a player, with no name. */
export function rowWithoutContacts(row: Row): Row {
  const kept = withoutContacts(row);
  if (kept.name === row.name) return kept;
  const name = kept.name.replace(/^[\s,;:/|·–—-]+/, "").replace(/(?<![\s,;:/|·–—-])[\s,;:/|·–—-]+$/, "");
  return name ? { ...kept, name } : { openedAs: "", ...kept, name };
}

/** Returns each different email and phone number in a list, spelled as Python compares them. */
export function contactsIn(list: string): string[] {
  const found = [...(list.match(EMAIL) ?? []), ...(list.replace(EMAIL, "|").match(PHONE) ?? [])];
  return [...new Set(found.map(normalizeContact))];
}

/**
 * Replaces each contact with a number, the same for the same, so that a repeated row and a guest with no name still
 * show. Its digest goes with it, so that a later list can tell namesakes apart.
 */
export function withContactsNumbered(list: string, digests: ReadonlyMap<string, string>): string {
  const numbers = new Map<string, number>();
  const numbered = (kind: string) => (contact: string) => {
    const [, opening = "", closing = ""] = /^(<?).*?(>?)$/.exec(contact) ?? [];
    const key = normalizeContact(contact);
    numbers.set(key, numbers.get(key) ?? numbers.size + 1);
    return `${opening}⟦${[kind, numbers.get(key), digests.get(key)].filter(Boolean).join(" ")}⟧${closing}`;
  };
  return list.replace(EMAIL, numbered("email")).replace(PHONE, numbered("phone"));
}

/** Returns a kept list with made-up contacts, so that it is read as it was before, and the digest that each has. */
export function withStandIns(kept: string): { list: string; digests: Record<string, string> } {
  const digests: Record<string, string> = {};
  const list = kept.replace(NUMBERED_CONTACT, (_, kind: string, number: string, digest: string | undefined) => {
    const standIn = kind === "email" ? `guest${number}@removed.invalid` : `000-${number.padStart(7, "0")}`;
    if (digest) digests[normalizeContact(standIn)] = digest;
    return standIn;
  });
  return { list, digests };
}

function normalizeContact(contact: string): string {
  const isEmail = contact.search(EMAIL) >= 0;
  return isEmail ? contact.toLowerCase().replace(/^[<([]?(mailto:)?|[>)\]]$/g, "") : contact.replace(/\P{N}/gu, "");
}
