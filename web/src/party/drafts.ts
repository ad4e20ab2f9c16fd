// Makes one draft from another, or from stored values.
import { findField } from "../description";
import type { Change, Draft, Field, Row, Value, Values } from "../python/protocol";
import { newId } from "./files";

export const GUEST_LIST = "guests";
export const HOUSEHOLDS = "households";
const TWISTS = "variants";

/**
 * Makes a draft from values as a link, a party file or format 1 of the device has them: with `names`, and perhaps a
 * guest list. A party file that has the host's corrections gives its `savedRows` too.
 */
export function draftFromValues({ names, ...values }: Values, savedRows?: Row[]): Draft {
  const rows = savedRows ?? asList(names).map((name) => ({ ...newRow(name), openedAs: name }));
  const hasBoth = GUEST_LIST in values && (rows.length > 0 || HOUSEHOLDS in values);
  return { values, rows, review: hasBoth ? { mode: savedRows ? "add" : "both" } : {} };
}

export function newRow(name: string): Row {
  return { id: newId(), name, plays: true };
}

export function isBlank({ values, rows }: Draft): boolean {
  return Object.keys(values).length === 0 && rows.length === 0;
}

export function withChange(from: Draft, change: Change): Draft {
  const entries = Object.entries({ ...from.values, ...change }).filter(([, value]) => value !== null);
  return { ...from, values: Object.fromEntries(entries) as Values };
}

/** Where a twist and a rule set the same thing, the one that the host has just edited replaces the other. */
export function changeForEdit({ values }: Draft, field: Field, value: Value | null): Change {
  const ticked = asList(values[TWISTS]);
  if (field.id === TWISTS) {
    const added = asList(value).filter((name) => !ticked.includes(name));
    const replaced = Object.keys(values).filter((id) => findField(id)?.twists.some((name) => added.includes(name)));
    return { ...Object.fromEntries(replaced.map((id) => [id, null])), [TWISTS]: value };
  }
  const left = ticked.filter((name) => value === null || !field.twists.includes(name));
  return { [field.id]: value, [TWISTS]: left.length ? left : null };
}

export function asList(value: Value | null | undefined): string[] {
  return Array.isArray(value) ? value : [];
}

/** The ids of the guest list's field, and of those that say how to read it. */
export function guestListFieldIds(): string[] {
  return [GUEST_LIST, ...(findField(GUEST_LIST)?.dependents ?? [])];
}

export function hasProposal({ values }: Draft): boolean {
  const list = values[GUEST_LIST];
  return typeof list === "string" ? list.trim() !== "" : list !== undefined;
}
