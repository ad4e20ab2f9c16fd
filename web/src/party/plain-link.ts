// Parses a link that someone writes by hand, such as #players=20&budget=25&rules.freeze=2. Each value goes into its
// field as if it had been typed there, and Python says whether it is valid.
import { findField } from "../description";
import { addToGroup } from "../groups";
import type { Control, Field, Value, Values } from "../python/protocol";
import { guestListFieldIds } from "./drafts";
import { BadLink, MOST_LINK_CHARACTERS } from "./link";

const MOST_UNKNOWN_KEYS_SHOWN = 5;
const MOST_KEY_CHARACTERS_SHOWN = 40;
/** The controls whose values are lists of texts that may have commas in them. */
const LINE_CONTROLS: Control[] = ["lines", "rows", "households", "people"];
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

/** Returns whether an address's hash looks like settings, which is whenever it has an equals sign. */
export function isPlainLink(hash: string): boolean {
  return /=|%3D/i.test(hash);
}

/**
 * Returns the values that a hash such as "#players=20&budget=25" gives, and the first few keys that name no field.
 * Throws `BadLink` if it gives no value at all, or two different values for one field.
 */
export function parsePlainLink(hash: string): { values: Values; unknown: string[] } {
  if (hash.length > MOST_LINK_CHARACTERS) throw new BadLink("link-damaged");
  const textsByField = new Map<Field, string[]>();
  const unknownKeys = new Set<string>();
  for (const [key, text] of parsePairs(hash.slice(1))) {
    const field = fieldForKey(key);
    if (!field) unknownKeys.add(key.slice(0, MOST_KEY_CHARACTERS_SHOWN));
    else if (text.trim()) addToGroup(textsByField, field, text.trim());
  }
  const unknown = [...unknownKeys].slice(0, MOST_UNKNOWN_KEYS_SHOWN);
  if (unknownKeys.size > unknown.length) unknown.push("…");
  if (!textsByField.size) {
    throw unknown.length ? new BadLink("link-unknown", unknown.join(", ")) : new BadLink("link-damaged");
  }
  const values: Values = {};
  for (const [field, texts] of textsByField) values[field.id] = valueFromTexts(field, texts);
  return { values, unknown };
}

/** Parses a query string, even if an app has escaped all of it once more, or a page's HTML its ampersands. */
function parsePairs(text: string): URLSearchParams {
  const plain = text.includes("=") ? text : (new URLSearchParams(`all=${text}`).get("all") ?? "");
  return new URLSearchParams(plain.replaceAll("&amp;", "&"));
}

/**
 * Returns the field that a link's key names, or undefined if there is none or a link may not set it, as with files,
 * the guest list and private settings. Case doesn't matter, and a list may be named in the singular, as options are.
 */
function fieldForKey(key: string): Field | undefined {
  const id = key
    .trim()
    .toLowerCase()
    .replaceAll("-", "_")
    .replace(/^rule\./, "rules.");
  const field = findField(id) ?? findField(`${id}s`);
  if (!field || field.isPrivate) return undefined;
  return field.control === "file" || guestListFieldIds().includes(field.id) ? undefined : field;
}

/**
 * Returns a field's value, given the text of each time that a link names that field. Throws `BadLink` if the texts
 * differ and the field takes only one.
 */
function valueFromTexts(field: Field, texts: string[]): Value {
  if (LINE_CONTROLS.includes(field.control)) return texts.flatMap((text) => text.split(/\s*\n\s*/));
  if (field.control === "ticks") {
    const ticked = texts.flatMap((text) => text.split(",")).map((text) => matchOption(field, text.trim()));
    const meansNothing = (name: string) => name === "" || (field.isRule && normalizeName(name) === "none");
    return [...new Set(ticked)].filter((name) => !meansNothing(name));
  }
  const [text = "", ...others] = new Set(texts.map((given) => matchOption(field, given)));
  if (others.length) throw new BadLink("link-twice", field.id);
  const word = normalizeName(text);
  if (field.control === "tick" && Object.hasOwn(BOOLEAN_WORDS, word)) return BOOLEAN_WORDS[word] ?? text;
  return text;
}

/** Returns the value of the field's option that `text` names, however it is spelled, or else `text` unchanged. */
function matchOption(field: Field, text: string): string {
  return field.options.find(({ value }) => normalizeName(value) === normalizeName(text))?.value ?? text;
}

/** Returns a name in lower case, with hyphens between its words: "Ink saver" gives "ink-saver". */
function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]+/g, "-");
}
