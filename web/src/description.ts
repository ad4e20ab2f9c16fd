// The description of the form and all the page's words, in the current language. Python wrote them at build time.
import { signal } from "@preact/signals";
import { browsersLanguage, LANGUAGE_TAGS, languageCodeFor } from "./language";
import { FORMAT_1_KEY, readRecord } from "./party/local-storage";
import type { Description, Field, PageWord } from "./python/protocol";
import { loadSiteFile } from "./site-files";

/** Downloads the description of the form in the language with this code, such as "de". */
async function fetchDescription(code: string): Promise<Description> {
  return JSON.parse(await (await loadSiteFile(`page-${code}.json`)).text()) as Description;
}

/** The code of the language that was last asked for, whose description may still be downloading. */
let wantedLanguage = languageCodeFor((readRecord().draft ?? readRecord(FORMAT_1_KEY).draft)?.values?.language);

/**
 * Downloads the description in the wanted language, or else in the browser's, or else in any other. A language that
 * was picked with no connection was never downloaded, and the page must still open.
 */
function fetchFirstDescription(): Promise<Description> {
  let attempt = fetchDescription(wantedLanguage);
  for (const tag of [browsersLanguage, ...LANGUAGE_TAGS]) {
    attempt = attempt.catch(() => fetchDescription(languageCodeFor(tag)));
  }
  return attempt;
}

/** The form's sections and fields, the page's words and its limits, in the language that is shown. */
export const description = signal(await fetchFirstDescription());

/**
 * Shows the page in a party's language, such as "de-AT", or in the browser's if `tag` is undefined. Rejects if that
 * language can't be downloaded.
 */
export async function switchLanguage(tag: unknown): Promise<void> {
  const code = languageCodeFor(tag);
  wantedLanguage = code;
  if (code === description.peek().language) return;
  const next = await fetchDescription(code);
  if (code === wantedLanguage) description.value = next;
}

/** Returns the page's sentence with this key, in the current language, with each `{{ name }}` filled from `blanks`. */
export function say(key: PageWord, blanks: Record<string, string | number> = {}): string {
  const sentence = description.value.words[key];
  return sentence.replace(/\{\{ (\w+) \}\}(\.?)/g, (_, name: string, fullStop: string) => {
    const value = String(blanks[name]);
    // A value such as "Jr." shares its full stop with the sentence.
    return value.endsWith(".") ? value : value + fullStop;
  });
}

/** Returns the description of the form's field with this id, or undefined if there is no such field. */
export function findField(id: string): Field | undefined {
  const { fields } = description.value;
  return Object.hasOwn(fields, id) ? fields[id] : undefined;
}
