// Takes emails and phone numbers out of what the device keeps, by Python's own patterns.
import { description } from "../description";
import type { Row } from "../python/protocol";

const [EMAIL, PHONE] = description.peek().contacts.map((pattern) => new RegExp(pattern, "gu")) as [RegExp, RegExp];
const IDS = ["id", "partOf", "household"];

/** From every text within it, and every key. */
export function withoutContacts<Stored>(value: Stored): Stored {
  if (typeof value === "string") return value.replace(EMAIL, "").replace(PHONE, "") as Stored;
  if (Array.isArray(value)) return value.map(withoutContacts) as Stored;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]: [string, unknown]) =>
    IDS.includes(key) ? [key, each] : [withoutContacts(key), withoutContacts(each)],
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

/** A list's contacts tell a repeated row, and a guest with no name. So each leaves a number, the same for the same. */
export function withContactsNumbered(list: string): string {
  const numbers = new Map<string, number>();
  const numbered = (kind: string) => (contact: string) => {
    const [, opening = "", bare = "", closing = ""] = /^(<?)(.*?)(>?)$/.exec(contact) ?? [];
    const key = kind === "phone" ? bare.replace(/\P{N}/gu, "") : bare.toLowerCase();
    numbers.set(key, numbers.get(key) ?? numbers.size + 1);
    return `${opening}⟦${kind} ${numbers.get(key) ?? 0}⟧${closing}`;
  };
  return list.replace(EMAIL, numbered("email")).replace(PHONE, numbered("phone"));
}

/** So that the list is read as it was before it was kept. */
export function withStandIns(list: string): string {
  return list.replace(/⟦(email|phone) (\d+)⟧/g, (_, kind: string, number: string) =>
    kind === "email" ? `guest${number}@removed.invalid` : `000-${number.padStart(7, "0")}`,
  );
}
