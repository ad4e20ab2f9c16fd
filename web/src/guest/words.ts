// The page's own fixed words, and the choice of a language for a guest.

/** The keys of templates/en/guest-page.toml that the scripts use. */
export type Word =
  | "time"
  | "where"
  | "bring"
  | "reply"
  | "more"
  | "rules"
  | "own-time"
  | "add-to-calendar"
  | "calendar-advice"
  | "calendar-file"
  | "read-in-this-language"
  | "made-with"
  | "licences"
  | "make-your-own"
  | "only-for"
  | "reveal"
  | "look-alone"
  | "hide"
  | "giving-to"
  | "wishes"
  | "update"
  | "replaces"
  | "keep-private"
  | Refusal
  | `${Refusal}-title`;

/** A reason why there is no invitation to show. */
export type Refusal = "no-link" | "damaged" | "newer" | "too-large";

export type Words = Record<Word, string>;

/** The words by language. web/builder/guest_page.py puts them into the bundle. */
declare const WORDS: { en: Words } & Record<string, Words>;

/** Returns the fixed words for a language tag such as "es-MX", or the English ones if we lack that language. */
export function wordsIn(tag: string): Words {
  return new Map(Object.entries(WORDS)).get(withoutRegion(tag)) ?? WORDS.en;
}

/** Returns the code of the first of the browser's languages that we have, or else "en". */
export function browsersLanguage(): string {
  return navigator.languages.map(withoutRegion).find((code) => Object.hasOwn(WORDS, code)) ?? "en";
}

/** Returns the items in the order in which the browser prefers their languages. Those that it doesn't list go last. */
export function preferredFirst<Item extends { language: string }>(items: Item[]): Item[] {
  const preferred = navigator.languages.map(withoutRegion);
  const rank = ({ language }: Item) => {
    const index = preferred.indexOf(withoutRegion(language));
    return index < 0 ? preferred.length : index;
  };
  return [...items].sort((first, second) => rank(first) - rank(second));
}

/** Returns just the language of a tag, in lower case: "pt" for "pt-BR". */
function withoutRegion(tag: string): string {
  return tag.replace(/-.*/, "").toLowerCase();
}
