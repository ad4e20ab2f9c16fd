// Checks the type of each field in a link's JSON. Anyone can write a link, so nothing in it is trusted.
import type { Refusal } from "./words";

const MOST_LIST_ITEMS = 500;

/** The link holds nothing that can be shown. */
export class BadLink extends Error {
  constructor(readonly reason: Refusal) {
    super(reason);
  }
}

/** Returns a JSON object, and throws for any other value. */
export function asRecord(json: unknown): Record<string, unknown> {
  if (typeof json !== "object" || json === null) throw new BadLink("damaged");
  return json as Record<string, unknown>;
}

/** Returns a JSON string, or "" for a missing field, and throws for any other value. */
export function asText(json: unknown = ""): string {
  if (typeof json !== "string") throw new BadLink("damaged");
  return json;
}

/** Returns a JSON array, or [] for a missing field. Throws for any other value, and for too many items. */
export function asList(json: unknown = [], mostItems = MOST_LIST_ITEMS): unknown[] {
  if (!Array.isArray(json)) throw new BadLink("damaged");
  if (json.length > mostItems) throw new BadLink("too-large");
  return json;
}

/** Returns a language tag such as "pt-BR", and throws for any other value. */
export function asLanguage(json: unknown): string {
  return new Intl.Locale(asText(json)).baseName;
}
