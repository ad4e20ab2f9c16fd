// Chooses the page's language: the party's, or the browser's until the party has one.

/** web/builder/scripts.py puts this into the bundle. */
declare const LANGUAGES: string[];

/** The tags in the language menu, the default first. */
export const LANGUAGE_TAGS = LANGUAGES;
export const [DEFAULT_LANGUAGE = ""] = LANGUAGES;

/** The browser's language tags, cut to what Intl accepts. A system may give "C" or "en-US@posix". */
const browsersTags = navigator.languages.flatMap(
  (tag) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?\b/i.exec(tag)?.[0] ?? [],
);

/** The two-letter code of the country that the browser's first language implies, or "". */
export const browsersCountry = new Intl.Locale(browsersTags[0] ?? DEFAULT_LANGUAGE).maximize().region ?? "";

/** The name of the device's time zone, such as "Europe/Berlin". */
export const browsersZone = new Intl.DateTimeFormat(DEFAULT_LANGUAGE).resolvedOptions().timeZone;

/** The tag of the language that a party starts in. */
export const browsersLanguage = chooseBrowsersLanguage();

/**
 * Returns the tag of the first of the browser's languages that we have, or else the default. The region is left off if
 * it is the language's usual one and the menu doesn't list it: "de-DE" gives "de", and "de-AT" stays.
 */
function chooseBrowsersLanguage(): string {
  const tag = browsersTags.find((candidate) => LANGUAGES.includes(withoutRegion(candidate)));
  if (!tag) return DEFAULT_LANGUAGE;
  const { language, region } = new Intl.Locale(tag);
  const withRegion = `${language}-${region ?? ""}`;
  const isUsual = !region || region === new Intl.Locale(language).maximize().region;
  return isUsual && !LANGUAGES.includes(withRegion) ? language : withRegion;
}

/**
 * Returns the code of the translation to show for a party's language tag: "de" for "de-AT". A tag that isn't text means
 * the browser's language, and one that we lack gives the default.
 */
export function languageCodeFor(tag: unknown): string {
  const code = withoutRegion(typeof tag === "string" ? tag : browsersLanguage);
  return LANGUAGES.includes(code) ? code : DEFAULT_LANGUAGE;
}

/** Returns just the language of a tag, in lower case: "pt" for "PT_br". */
function withoutRegion(tag: string): string {
  return tag.replace(/[-_ ].*/, "").toLowerCase();
}
