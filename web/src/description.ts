// The form and every word of the page, as Python described them when the site was built.
import { signal } from "@preact/signals";
import { addressOf } from "./downloads";
import type { Description, Field } from "./python/protocol";

const response = await fetch(addressOf("page-en.json"));
export const description = signal((await response.json()) as Description);

export function say(key: string, blanks: Record<string, string | number> = {}): string {
  const sentence = description.value.words[key];
  if (sentence === undefined) throw new Error(`page.toml has no words for ${key}`);
  return sentence.replace(/\{\{ (\w+) \}\}/g, (_, name: string) => String(blanks[name]));
}

export function fieldCalled(id: string): Field | undefined {
  const { fields } = description.value;
  return Object.hasOwn(fields, id) ? fields[id] : undefined;
}
