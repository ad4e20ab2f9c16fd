// Makes one draft from another, or from stored values.
import { fieldCalled } from "../description";
import type { Change, Draft, Edit, Field, FileValue, Row, Value, Values } from "../python/protocol";
import { isFile, newId } from "./files";

export const LIST = "guests";
const TWISTS = "variants";

/** From values as a link, a party file or format 1 of the device has them: with `names`, and perhaps a guest list. */
export function draftOf({ names, ...values }: Values): Draft {
  const rows = (Array.isArray(names) ? names : []).filter((name) => name.trim()).map(rowFor);
  return { values, rows, review: rows.length && LIST in values ? { mode: "both" } : {} };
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

/** Nothing that was said of one list carries over to the next, unless this is the file that a party asked for. */
export function withList(from: Draft, list: string | FileValue | null): Draft {
  const old = from.values[LIST];
  if (list && isFile(old) && !old.id) return changed(from, { [LIST]: list });
  const cleared = Object.fromEntries(listFields().map((id) => [id, null]));
  return { ...changed(from, { ...cleared, [LIST]: list }), review: {} };
}

/** An edit stays with its line as lines come and go above it. Text with no line in common is another list. */
export function withRetypedList(from: Draft, text: string): Draft {
  const old = from.values[LIST];
  if (typeof old !== "string" || !text) return withList(from, text || null);
  const [before, after] = [old.split("\n"), text.split("\n")];
  const same = (a: string[], b: string[]) => {
    const differing = a.findIndex((line, at) => line !== b[at]);
    return differing < 0 ? a.length : differing;
  };
  const top = same(before, after);
  const foot = same(before.slice(top).reverse(), after.slice(top).reverse());
  const replaced = Math.min(before.length, after.length) - top - foot;
  if (replaced > 1) return withList(from, text);
  const moved = Object.entries(from.review.edits ?? {}).flatMap(([key, edit]): [string, Edit][] => {
    const line = parseInt(key);
    if (line > before.length - foot) return [[key.replace(/\d+/, String(line + after.length - before.length)), edit]];
    return line <= top + replaced ? [[key, edit]] : [];
  });
  return { ...changed(from, { [LIST]: text }), review: { ...from.review, edits: Object.fromEntries(moved) } };
}
