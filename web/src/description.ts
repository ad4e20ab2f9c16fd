// The form and every word of the page, as Python described them when the site was built.
import { signal } from "@preact/signals";
import { download } from "./downloads";
import { LANGUAGE_TAGS, languageCodeFor } from "./language";
import { FORMAT_1_KEY, readRecord } from "./party/storage";
import type { Description, Field } from "./python/protocol";

async function fetchDescription(code: string): Promise<Description> {
  return JSON.parse(await (await download(`page-${code}.json`)).text()) as Description;
}

let wantedLanguage = languageCodeFor((readRecord().draft ?? readRecord(FORMAT_1_KEY).draft)?.values?.language);

// A language that was picked with no connection was never fetched, and the page must still open.
const fallbackLanguages = [undefined, ...LANGUAGE_TAGS].map(languageCodeFor);
export const description = signal(
  await fallbackLanguages.reduce(
    (tried, code) => tried.catch(() => fetchDescription(code)),
    fetchDescription(wantedLanguage),
  ),
);

export async function switchLanguage(tag: unknown): Promise<void> {
  const code = (wantedLanguage = languageCodeFor(tag));
  if (code === description.peek().language) return;
  const next = await fetchDescription(code);
  if (code === wantedLanguage) description.value = next;
}

export function say(key: string, blanks: Record<string, string | number> = {}): string {
  const sentence = description.value.words[key];
  if (sentence === undefined) throw new Error(`en/page.toml has no words for ${key}`);
  return sentence.replace(/\{\{ (\w+) \}\}/g, (_, name: string) => String(blanks[name]));
}

export function findField(id: string): Field | undefined {
  const { fields } = description.value;
  return Object.hasOwn(fields, id) ? fields[id] : undefined;
}
