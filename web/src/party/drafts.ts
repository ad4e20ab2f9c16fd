// Makes one draft from another, or from stored values.
import { fieldCalled } from "../description";
import type { Change, Draft, Field, Row, Value, Values } from "../python/protocol";
import { newId } from "./files";

export const LIST = "guests";
export const HOUSEHOLDS = "households";
const TWISTS = "variants";

/**
 * Makes a draft from values as a link, a party file or format 1 of the device has them: with `names`, and perhaps a
 * guest list. A party file that has the host's corrections gives its `savedRows` too.
 */
export function draftOf({ names, ...values }: Values, savedRows?: Row[]): Draft {
  const rows = savedRows ?? listOf(names).map((name) => ({ ...rowFor(name), openedAs: name }));
  const hasBoth = LIST in values && (rows.length > 0 || HOUSEHOLDS in values);
  return { values, rows, review: hasBoth ? { mode: savedRows ? "add" : "both" } : {} };
}

export function rowFor(name: string): Row {
  return { id: newId(), name, plays: true };
}

export function isBlank({ values, rows }: Draft): boolean {
  return Object.keys(values).length === 0 && rows.length === 0;
}

export function changed(from: Draft, change: Change): Draft {
  const entries = Object.entries({ ...from.values, ...change }).filter(([, value]) => value !== null);
  return { ...from, values: Object.fromEntries(entries) as Values };
}

/** Where a twist and a rule set the same thing, the one that the host has just edited replaces the other. */
export function editing({ values }: Draft, field: Field, value: Value | null): Change {
  const ticked = listOf(values[TWISTS]);
  if (field.id === TWISTS) {
    const added = listOf(value).filter((name) => !ticked.includes(name));
    const replaced = Object.keys(values).filter((id) => fieldCalled(id)?.twists.some((name) => added.includes(name)));
    return { ...Object.fromEntries(replaced.map((id) => [id, null])), [TWISTS]: value };
  }
  const left = ticked.filter((name) => value === null || !field.twists.includes(name));
  return { [field.id]: value, [TWISTS]: left.length ? left : null };
}

export function listOf(value: Value | null | undefined): string[] {
  return Array.isArray(value) ? value : [];
}

/** The ids of the guest list's field, and of those that say how to read it. */
export function listFields(): string[] {
  return [LIST, ...(fieldCalled(LIST)?.dependents ?? [])];
}

export function hasProposal({ values }: Draft): boolean {
  const list = values[LIST];
  return typeof list === "string" ? list.trim() !== "" : list !== undefined;
}
