// A link that an event site writes by hand: #players=20&budget=25&rules.freeze=2. Each value goes into its field as if
// it had been typed there, and Python says whether it is valid.
import { fieldCalled } from "../description";
import type { Field, Value, Values } from "../python/protocol";
import { listFields } from "./drafts";
import { BadLink, LONGEST } from "./link";

const MOST_NAMED = 5;
const LONGEST_NAMED = 40;
const TICKS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
};

export function holdsSettings(hash: string): boolean {
  return /=|%3D/i.test(hash);
}

/** `unknown` names the settings that were left out. */
export function settingsIn(hash: string): { values: Values; unknown: string[] } {
  if (hash.length > LONGEST) throw new BadLink("link-damaged");
  const given = new Map<Field, string[]>();
  const unknown = new Set<string>();
  for (const [key, text] of pairsIn(hash.slice(1))) {
    const field = fieldFor(key);
    if (!field) unknown.add(key.slice(0, LONGEST_NAMED));
    else if (text.trim()) {
      const texts = given.get(field) ?? [];
      texts.push(text.trim());
      given.set(field, texts);
    }
  }
  const named = [...unknown].slice(0, MOST_NAMED).concat(unknown.size > MOST_NAMED ? "…" : []);
  if (!given.size) throw named.length ? new BadLink("link-unknown", named.join(", ")) : new BadLink("link-damaged");
  const values = Object.fromEntries([...given].map(([field, texts]) => [field.id, held(field, texts)]));
  return { values, unknown: named };
}

/** An app may have escaped the whole of it once more, or a page's HTML its ampersands. */
function pairsIn(text: string): URLSearchParams {
  const plain = text.includes("=") ? text : (new URLSearchParams(`all=${text}`).get("all") ?? "");
  return new URLSearchParams(plain.replaceAll("&amp;", "&"));
}

/** A list may be named in the singular, as the command's options are. No link can bring a file. */
function fieldFor(key: string): Field | undefined {
  const id = key
    .trim()
    .toLowerCase()
    .replaceAll("-", "_")
    .replace(/^rule\./, "rules.");
  const field = fieldCalled(id) ?? fieldCalled(`${id}s`);
  return field && field.control !== "file" && !listFields().includes(field.id) ? field : undefined;
}

function held(field: Field, texts: string[]): Value {
  const option = (text: string) => field.options.find(({ value }) => folded(value) === folded(text))?.value ?? text;
  if (["lines", "rows", "households"].includes(field.control)) return texts.flatMap((text) => text.split(/\s*\n\s*/));
  if (field.control === "ticks") {
    const ticked = texts.flatMap((text) => text.split(",")).map((text) => option(text.trim()));
    return [...new Set(ticked)].filter((each) => each && !(field.isRule && folded(each) === "none"));
  }
  const [text = "", ...others] = new Set(texts.map(option));
  if (others.length) throw new BadLink("link-twice", field.id);
  return field.control === "tick" && Object.hasOwn(TICKS, folded(text)) ? (TICKS[folded(text)] ?? text) : text;
}

function folded(name: string): string {
  return name.toLowerCase().replace(/[-_\s]+/g, "-");
}
