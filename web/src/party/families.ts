// Which kind of game a party plays, and what changing to another does to its values.
import { description, findField } from "../description";
import type { Change, Field, Option, Value, Values } from "../python/protocol";

export const PRESET = "preset";

/** What was set aside on leaving each family, so that a look at another loses nothing. It lasts until a reload. */
const valuesByFamily = new Map<string, Values>();
/** Likewise, the faces that the host changed under each preset. */
const chartsByPreset = new Map<Value | undefined, Values>();

export function familyOf({ [PRESET]: preset }: Values): string {
  const option = findField(PRESET)?.options.find(({ value }) => value === preset);
  return option?.families?.[0] ?? description.value.families[0]?.name ?? "";
}

export function appliesTo(family: string, { families }: Field | Option): boolean {
  return families?.includes(family) ?? true;
}

/** Takes out whatever that family has no use for, and puts back what was taken out when the host left it. */
export function switchFamily(family: string, values: Values): Change {
  const change: Change = { [PRESET]: description.value.families.find(({ name }) => name === family)?.preset ?? null };
  const taken: Values = PRESET in values ? { [PRESET]: values[PRESET] ?? "" } : {};
  for (const [id, value] of Object.entries(values)) {
    const field = findField(id);
    if (!field || id === PRESET) continue;
    const foreign = field.options.filter((option) => !appliesTo(family, option)).map((option) => option.value);
    if (!appliesTo(family, field)) {
      [taken[id], change[id]] = [value, null];
    } else if (Array.isArray(value) && value.some((each) => foreign.includes(each))) {
      const kept = value.filter((each) => !foreign.includes(each));
      [taken[id], change[id]] = [value.filter((each) => foreign.includes(each)), kept.length ? kept : null];
    }
  }
  valuesByFamily.set(familyOf(values), taken);
  for (const [id, value] of Object.entries(valuesByFamily.get(family) ?? {})) {
    const now = id in change ? change[id] : values[id];
    change[id] = Array.isArray(value) && Array.isArray(now) ? [...new Set([...now, ...value])] : value;
  }
  return change;
}

/** A preset brings its own chart, and whatever the host last made of that. */
export function switchPreset(preset: Value | null, values: Values): Change {
  const faces = Object.entries(values).filter(([id]) => findField(id)?.control === "face");
  chartsByPreset.set(values[PRESET], Object.fromEntries(faces));
  const cleared = Object.fromEntries(faces.map(([id]) => [id, null]));
  return { ...cleared, ...chartsByPreset.get(preset ?? undefined), [PRESET]: preset };
}

export function presetsSetAside(): Value[] {
  return [...valuesByFamily.values()].flatMap((values) => values[PRESET] ?? []);
}

export function forgetSetAside(): void {
  valuesByFamily.clear();
  chartsByPreset.clear();
}
