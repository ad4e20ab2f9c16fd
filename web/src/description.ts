// The form and every word of the page, as Python described them when the site was built.
import { signal } from "@preact/signals";
import { download } from "./downloads";
import { TAGS, wordsFor } from "./language";
import { FORMAT_1_KEY, stored } from "./party/storage";
import type { Description, Field } from "./python/protocol";

async function fetched(code: string): Promise<Description> {
  return JSON.parse(await (await download(`page-${code}.json`)).text()) as Description;
}

let wanted = wordsFor((stored().draft ?? stored(FORMAT_1_KEY).draft)?.values?.language);

// A language that was picked with no connection was never fetched, and the page must still open.
const standIns = [undefined, ...TAGS].map(wordsFor);
export const description = signal(
  await standIns.reduce((tried, code) => tried.catch(() => fetched(code)), fetched(wanted)),
);

export async function speak(tag: unknown): Promise<void> {
  const code = (wanted = wordsFor(tag));
  if (code === description.peek().language) return;
  const next = await fetched(code);
  if (code === wanted) description.value = next;
}

export function say(key: string, blanks: Record<string, string | number> = {}): string {
  const sentence = description.value.words[key];
  if (sentence === undefined) throw new Error(`en/page.toml has no words for ${key}`);
  return sentence.replace(/\{\{ (\w+) \}\}/g, (_, name: string) => String(blanks[name]));
}

export function fieldCalled(id: string): Field | undefined {
  const { fields } = description.value;
  return Object.hasOwn(fields, id) ? fields[id] : undefined;
}
