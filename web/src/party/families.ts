// Works out the change to a party's values when the host picks another family of games, or another preset.
import { description, findField } from "../description";
import type { Change, Field, Option, Value, Values } from "../python/protocol";

export const PRESET = "preset";

/**
 * The values that were set aside on leaving each family, so that looking at another loses nothing. A reload empties it.
 */
const valuesByFamily = new Map<string, Values>();
/** The faces of the dice chart that the host had changed, set aside on leaving each preset. */
const chartsByPreset = new Map<Value | undefined, Values>();

/**
 * Returns the name of the family of games, such as "dice", that these values' preset is in, or else the default one.
 */
export function familyOf({ [PRESET]: preset }: Values): string {
  const option = findField(PRESET)?.options.find(({ value }) => value === preset);
  return option?.families?.[0] ?? description.value.families[0]?.name ?? "";
}

/** Returns whether a field or an option is of use in this family of games. */
export function appliesTo(family: string, { families }: Field | Option): boolean {
  return families?.includes(family) ?? true;
}

/**
 * Returns the change that switches a party with these values to another family of games. Values that the new family
 * has no use for are cleared and set aside, and any that were set aside when the host last left it come back.
 */
export function switchFamily(family: string, values: Values): Change {
  const usualPreset = description.value.families.find(({ name }) => name === family)?.preset;
  const change: Change = { [PRESET]: usualPreset ?? null };
  const setAside: Values = PRESET in values ? { [PRESET]: values[PRESET] ?? "" } : {};
  for (const [id, value] of Object.entries(values)) {
    const field = findField(id);
    if (!field || id === PRESET) continue;
    const foreignOptions = field.options.filter((option) => !appliesTo(family, option)).map((option) => option.value);
    const isForeign = (ticked: string) => foreignOptions.includes(ticked);
    if (!appliesTo(family, field)) {
      setAside[id] = value;
      change[id] = null;
    } else if (Array.isArray(value) && value.some(isForeign)) {
      const kept = value.filter((ticked) => !isForeign(ticked));
      setAside[id] = value.filter(isForeign);
      change[id] = kept.length ? kept : null;
    }
  }
  valuesByFamily.set(familyOf(values), setAside);
  for (const [id, restored] of Object.entries(valuesByFamily.get(family) ?? {})) {
    const current = id in change ? change[id] : values[id];
    const areLists = Array.isArray(restored) && Array.isArray(current);
    change[id] = areLists ? [...new Set([...current, ...restored])] : restored;
  }
  return change;
}

/**
 * Returns the change that switches a party with these values to another preset. The host's edits to the dice chart are
 * cleared and set aside, and any that they made earlier under the new preset come back.
 */
export function switchPreset(preset: Value | null, values: Values): Change {
  const faces = Object.entries(values).filter(([id]) => findField(id)?.control === "face");
  chartsByPreset.set(values[PRESET], Object.fromEntries(faces));
  const cleared = Object.fromEntries(faces.map(([id]) => [id, null]));
  return { ...cleared, ...chartsByPreset.get(preset ?? undefined), [PRESET]: preset };
}

/** Returns the preset that the host had chosen in each family that they have since left. */
export function presetsSetAside(): Value[] {
  return [...valuesByFamily.values()].flatMap((values) => values[PRESET] ?? []);
}

/** Forgets the values that were set aside on switching family or preset, as when another party is opened. */
export function forgetSetAside(): void {
  valuesByFamily.clear();
  chartsByPreset.clear();
}
