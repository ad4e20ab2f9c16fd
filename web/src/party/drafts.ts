// Functions that make and inspect drafts, and change no state. A draft is a party as the form holds it: the fields'
// values, the rows of the host's own list, and their review of any guest list that they have yet to confirm.
import { findField } from "../description";
import type { Change, Draft, Field, Row, Value, Values } from "../python/protocol";
import { newId } from "./files";

export const GUEST_LIST = "guests";
export const HOUSEHOLDS = "households";
export const TWISTS = "variants";

/**
 * Makes a draft from values as a link, a party file or format 1 of the device has them: with `names`, and perhaps a
 * guest list. A party file that has the host's corrections gives its `savedRows` too.
 */
export function draftFromValues({ names, ...values }: Values, savedRows?: Row[]): Draft {
  const rows = savedRows ?? asList(names).map((name) => ({ ...newRow(name), openedAs: name }));
  const hasListAndNames = GUEST_LIST in values && (rows.length > 0 || HOUSEHOLDS in values);
  if (!hasListAndNames) return { values, rows, review: {} };
  return { values, rows, review: { mode: savedRows ? "add" : "both" } };
}

/** Returns a row of the host's list, with a new id, for a player with this name. */
export function newRow(name: string): Row {
  return { id: newId(), name, plays: true };
}

/** Returns whether a draft has no values, rows, draw, settings kept for another game, or link that was sent. */
export function isBlank({ values, rows, games = [], sentLink, draw, earlierDraws = [] }: Draft): boolean {
  if (sentLink || draw || earlierDraws.length) return false;
  const allValues = [values, ...games.map((game) => game.values)];
  return rows.length === 0 && allValues.every((someValues) => Object.keys(someValues).length === 0);
}

/** Returns a text that is equal for drafts that hold exactly the same, whatever each of them previews. */
export function draftAsText(party: Draft): string {
  const { values, rows, review, games, onOffer, sentLink, draw, earlierDraws, isHostInDraw } = party;
  return JSON.stringify([values, rows, review, games, onOffer, sentLink, draw, earlierDraws, isHostInDraw]);
}

/** Returns whether any of these values has a guest's name, and not just one of its field's choices, such as "all". */
export function hasGuestsNames(values: Values): boolean {
  return Object.entries(values).some(([id, value]) => {
    const field = findField(id);
    return field?.namesGuests && asList(value).some((text) => !field.options.some((option) => option.value === text));
  });
}

/** Returns a copy of a draft with some values changed. A value of null removes that field's value. */
export function withChange(from: Draft, change: Change): Draft {
  const entries = Object.entries({ ...from.values, ...change }).filter(([, value]) => value !== null);
  return { ...from, values: Object.fromEntries(entries) as Values };
}

/**
 * Returns the change to make when the host sets a field to `value`. Where a twist (a variant of the game) and a rule
 * set the same thing, the change also clears whichever of them the host didn't just edit.
 */
export function changeForEdit({ values }: Draft, field: Field, value: Value | null): Change {
  const ticked = asList(values[TWISTS]);
  if (field.id === TWISTS) {
    const added = asList(value).filter((name) => !ticked.includes(name));
    const replaced = Object.keys(values).filter((id) => findField(id)?.twists.some((name) => added.includes(name)));
    return { ...Object.fromEntries(replaced.map((id) => [id, null])), [TWISTS]: value };
  }
  const stillTicked = ticked.filter((name) => value === null || !field.twists.includes(name));
  if (stillTicked.length === ticked.length) return { [field.id]: value };
  return { [field.id]: value, [TWISTS]: stillTicked.length ? stillTicked : null };
}

/** Returns a field's value if it is a list, and otherwise an empty list. */
export function asList(value: Value | null | undefined): string[] {
  return Array.isArray(value) ? value : [];
}

/** Returns the ids of the guest list's field, and of the fields that say how to read it. */
export function guestListFieldIds(): string[] {
  return [GUEST_LIST, ...(findField(GUEST_LIST)?.dependents ?? [])];
}

/** Returns whether a draft has a pasted or chosen guest list that the host has yet to confirm. */
export function hasProposal({ values }: Draft): boolean {
  const list = values[GUEST_LIST];
  return typeof list === "string" ? list.trim() !== "" : list !== undefined;
}
