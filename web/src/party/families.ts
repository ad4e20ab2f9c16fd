// Which kind of game a party plays, and what changing to another does to its values.
import { description, fieldCalled } from "../description";
import type { Change, Field, Option, Value, Values } from "../python/protocol";

export const PRESET = "preset";

/** What was set aside on leaving each family, so that a look at another loses nothing. It lasts until a reload. */
const setAside = new Map<string, Values>();
/** Likewise, the faces that the host changed under each preset. */
const chartsAside = new Map<Value | undefined, Values>();

export function familyOf({ [PRESET]: preset }: Values): string {
  const option = fieldCalled(PRESET)?.options.find(({ value }) => value === preset);
  return option?.families?.[0] ?? description.value.families[0]?.name ?? "";
}

export function isFor(family: string, { families }: Field | Option): boolean {
  return families?.includes(family) ?? true;
}

/** Takes out whatever that family has no use for, and puts back what was taken out when the host left it. */
export function switchingTo(family: string, values: Values): Change {
  const change: Change = { [PRESET]: description.value.families.find(({ name }) => name === family)?.preset ?? null };
  const taken: Values = PRESET in values ? { [PRESET]: values[PRESET] ?? "" } : {};
  for (const [id, value] of Object.entries(values)) {
    const field = fieldCalled(id);
    if (!field || id === PRESET) continue;
    const foreign = field.options.filter((option) => !isFor(family, option)).map((option) => option.value);
    if (!isFor(family, field)) {
      [taken[id], change[id]] = [value, null];
    } else if (Array.isArray(value) && value.some((each) => foreign.includes(each))) {
      const kept = value.filter((each) => !foreign.includes(each));
      [taken[id], change[id]] = [value.filter((each) => foreign.includes(each)), kept.length ? kept : null];
    }
  }
  setAside.set(familyOf(values), taken);
  for (const [id, value] of Object.entries(setAside.get(family) ?? {})) {
    const now = id in change ? change[id] : values[id];
    change[id] = Array.isArray(value) && Array.isArray(now) ? [...new Set([...now, ...value])] : value;
  }
  return change;
}

/** A preset brings its own chart, and whatever the host last made of that. */
export function picking(preset: Value | null, values: Values): Change {
  const faces = Object.entries(values).filter(([id]) => fieldCalled(id)?.control === "face");
  chartsAside.set(values[PRESET], Object.fromEntries(faces));
  const cleared = Object.fromEntries(faces.map(([id]) => [id, null]));
  return { ...cleared, ...chartsAside.get(preset ?? undefined), [PRESET]: preset };
}

export function presetsSetAside(): Value[] {
  return [...setAside.values()].flatMap((values) => values[PRESET] ?? []);
}

export function forgetSetAside(): void {
  setAside.clear();
  chartsAside.clear();
}
