// A link that an event site writes by hand: #players=20&budget=25&rules.freeze=2. Each value goes into its field as if
// it had been typed there, and Python says whether it is valid.
import { findField } from "../description";
import type { Field, Value, Values } from "../python/protocol";
import { guestListFieldIds } from "./drafts";
import { BadLink, MOST_LINK_CHARACTERS } from "./link";

const MOST_UNKNOWN_KEYS_SHOWN = 5;
const MOST_KEY_CHARACTERS_SHOWN = 40;
const BOOLEAN_WORDS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
};

export function isPlainLink(hash: string): boolean {
  return /=|%3D/i.test(hash);
}

/** `unknown` names the settings that were left out. */
export function parsePlainLink(hash: string): { values: Values; unknown: string[] } {
  if (hash.length > MOST_LINK_CHARACTERS) throw new BadLink("link-damaged");
  const given = new Map<Field, string[]>();
  const unknown = new Set<string>();
  for (const [key, text] of parsePairs(hash.slice(1))) {
    const field = fieldForKey(key);
    if (!field) unknown.add(key.slice(0, MOST_KEY_CHARACTERS_SHOWN));
    else if (text.trim()) {
      const texts = given.get(field) ?? [];
      texts.push(text.trim());
      given.set(field, texts);
    }
  }
  const named = [...unknown]
    .slice(0, MOST_UNKNOWN_KEYS_SHOWN)
    .concat(unknown.size > MOST_UNKNOWN_KEYS_SHOWN ? "…" : []);
  if (!given.size) throw named.length ? new BadLink("link-unknown", named.join(", ")) : new BadLink("link-damaged");
  const values = Object.fromEntries([...given].map(([field, texts]) => [field.id, valueFromTexts(field, texts)]));
  return { values, unknown: named };
}

/** An app may have escaped the whole of it once more, or a page's HTML its ampersands. */
function parsePairs(text: string): URLSearchParams {
  const plain = text.includes("=") ? text : (new URLSearchParams(`all=${text}`).get("all") ?? "");
  return new URLSearchParams(plain.replaceAll("&amp;", "&"));
}

/** A list may be named in the singular, as the command's options are. No link can bring a file. */
function fieldForKey(key: string): Field | undefined {
  const id = key
    .trim()
    .toLowerCase()
    .replaceAll("-", "_")
    .replace(/^rule\./, "rules.");
  const field = findField(id) ?? findField(`${id}s`);
  return field && field.control !== "file" && !guestListFieldIds().includes(field.id) ? field : undefined;
}

function valueFromTexts(field: Field, texts: string[]): Value {
  const option = (text: string) =>
    field.options.find(({ value }) => normalizeName(value) === normalizeName(text))?.value ?? text;
  if (["lines", "rows", "households"].includes(field.control)) return texts.flatMap((text) => text.split(/\s*\n\s*/));
  if (field.control === "ticks") {
    const ticked = texts.flatMap((text) => text.split(",")).map((text) => option(text.trim()));
    return [...new Set(ticked)].filter((each) => each && !(field.isRule && normalizeName(each) === "none"));
  }
  const [text = "", ...others] = new Set(texts.map(option));
  if (others.length) throw new BadLink("link-twice", field.id);
  return field.control === "tick" && Object.hasOwn(BOOLEAN_WORDS, normalizeName(text))
    ? (BOOLEAN_WORDS[normalizeName(text)] ?? text)
    : text;
}

function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]+/g, "-");
}
