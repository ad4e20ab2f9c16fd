// Says which control shows each twist (a variant of the game). Most twists only set a rule, and so show in that rule's
// own control. The others say where the gifts come from.
import { description, findField } from "./description";
import { asList, TWISTS } from "./party/drafts";
import { appliesTo, familyOf } from "./party/games";
import type { Field, Option, Values } from "./python/protocol";

/** Returns the twists that say where the gifts come from, which are those that set no other field. */
export function giftSources(): Option[] {
  const settingAField = Object.values(description.value.fields).flatMap(({ twists }) => twists);
  return (findField(TWISTS)?.options ?? []).filter(({ value }) => !settingAField.includes(value));
}

/** Returns the names of the party's twists that set this field. */
export function twistsSetting(field: Field, values: Values): string[] {
  return asList(values[TWISTS]).filter((name) => field.twists.includes(name));
}

/** Returns whether a field is a rule that the host has changed from the game's own, directly or with a twist. */
export function isChangedRule(field: Field, values: Values): boolean {
  return field.isRule && (field.id in values || twistsSetting(field, values).length > 0);
}

/** Returns the names of the party's twists that no control shows, because they are unknown or another family's. */
export function strayTwists(values: Values): string[] {
  const offered = (findField(TWISTS)?.options ?? []).filter((option) => appliesTo(familyOf(values), option));
  return asList(values[TWISTS]).filter((name) => !offered.some(({ value }) => value === name));
}
