// Which language the page is in: the party's, or until it has one, the browser's.
declare const LANGUAGES: string[]; // the tags in the menu, the default first

export const LANGUAGE_TAGS = LANGUAGES;
export const [DEFAULT_LANGUAGE = ""] = LANGUAGES;

/** A browser passes on whatever its system has, such as "C" or "en-US@posix", and Intl refuses those. */
const browsersTags = navigator.languages.flatMap(
  (tag) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?\b/i.exec(tag)?.[0] ?? [],
);

export const browsersCountry = new Intl.Locale(browsersTags[0] ?? DEFAULT_LANGUAGE).maximize().region ?? "";

export const browsersZone = new Intl.DateTimeFormat(DEFAULT_LANGUAGE).resolvedOptions().timeZone;

/** The first of the browser's that we have. Its region is left off where it is the language's usual one. */
export const browsersLanguage = ((): string => {
  const tag = browsersTags.find((each) => LANGUAGES.includes(withoutRegion(each)));
  if (!tag) return DEFAULT_LANGUAGE;
  const { language, region } = new Intl.Locale(tag);
  const own = `${language}-${region ?? ""}`;
  const isUsual = !region || region === new Intl.Locale(language).maximize().region;
  return isUsual && !LANGUAGES.includes(own) ? language : own;
})();

/** The code of the words to show, for a party's `language`. */
export function languageCodeFor(tag: unknown): string {
  const code = withoutRegion(typeof tag === "string" ? tag : browsersLanguage);
  return LANGUAGES.includes(code) ? code : DEFAULT_LANGUAGE;
}

function withoutRegion(tag: string): string {
  return tag.replace(/[-_ ].*/, "").toLowerCase();
}
