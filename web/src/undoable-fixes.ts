// Applies Python's suggested fixes, and remembers each until the host edits what it changed, so that any can be undone.
import { signal } from "@preact/signals";
import { description } from "./description";
import { asList, TWISTS } from "./party/drafts";
import { PRESET } from "./party/games";
import { newId } from "./party/files";
import { changeValues, draft, earlierParties } from "./party/state";
import { onPartyEdit } from "./party-edits";
import type { Change, Fix, Value } from "./python/protocol";

/** A fix that the host has taken. */
export interface AppliedFix {
  id: string;
  fix: Fix;
  /** The id of the field or box that offered it. */
  place: string;
  /** The values that it replaced. */
  before: Change;
}

const appliedFixes = signal<AppliedFix[]>([]);
/** Whether the edit under way is a fix or an Undo, and not the host's own. */
let isFixing = false;

/**
 * Applies a fix that was offered in `place`, and returns the id of its `AppliedFix`. Returns null if it would change
 * nothing, as on a second click before Python's answer has removed its button.
 */
export function applyFix(fix: Fix, place: string): string | null {
  const before = Object.fromEntries(Object.keys(fix.change).map((id) => [id, draft.value.values[id] ?? null]));
  if (Object.entries(fix.change).every(([id, value]) => isEqual(before[id], value))) return null;
  const id = newId();
  appliedFixes.value = [...appliedFixes.value, { id, fix, place, before }];
  changeAsFix(fix.change);
  return id;
}

/** Returns the fixes from `place` that can be undone. One that a later fix replaced returns when that is undone. */
export function undoableFixes(place: string): AppliedFix[] {
  return appliedFixes.value.filter((applied) => applied.place === place && isInEffect(applied));
}

/** Puts back the values that a fix replaced, and leaves all else as it is, including twists that were added since. */
export function undoFix(applied: AppliedFix): void {
  appliedFixes.value = appliedFixes.value.filter((other) => other !== applied);
  const change = { ...applied.before };
  if (TWISTS in change) {
    const { added, removed } = twistsChangedBy(applied);
    const twists = [...asList(draft.value.values[TWISTS]).filter((name) => !added.includes(name)), ...removed];
    change[TWISTS] = twists.length ? twists : null;
  }
  changeAsFix(change);
}

/** Removes the Undo of every fix that has been applied. */
export function forgetFixes(): void {
  appliedFixes.value = [];
}

/** Changes the party without it counting as the host's own edit. */
function changeAsFix(change: Change): void {
  isFixing = true;
  changeValues(change);
  isFixing = false;
}

/** Returns whether the current party still has all that a fix gave it. */
function isInEffect(applied: AppliedFix): boolean {
  const { values } = draft.value;
  return Object.entries(applied.fix.change).every(([id, value]) => {
    if (id !== TWISTS) return isEqual(values[id], value);
    const { added, removed } = twistsChangedBy(applied);
    const twists = asList(values[TWISTS]);
    return added.every((name) => twists.includes(name)) && !removed.some((name) => twists.includes(name));
  });
}

/** Returns the twists that a fix added and removed. Its change lists all the party's twists, and not only those. */
function twistsChangedBy({ fix, before }: AppliedFix): { added: string[]; removed: string[] } {
  const [old, next] = [asList(before[TWISTS]), asList(fix.change[TWISTS])];
  return { added: next.filter((name) => !old.includes(name)), removed: old.filter((name) => !next.includes(name)) };
}

/** Returns whether two values of a field are the same. No value and null are. */
function isEqual(first: Value | null | undefined, second: Value | null | undefined): boolean {
  return JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
}

// An Undo goes for good once the host edits a value that it would replace, or picks another game.
onPartyEdit((before, after) => {
  if (isFixing) return;
  const wasEdited = (id: string) => !isEqual(before.values[id], after.values[id]);
  const isOverridden = (applied: AppliedFix) =>
    Object.keys(applied.fix.change).some((id) => wasEdited(id) && (id !== TWISTS || !isInEffect(applied)));
  appliedFixes.value = wasEdited(PRESET) ? [] : appliedFixes.value.filter((applied) => !isOverridden(applied));
});

earlierParties.subscribe(forgetFixes); // That list changes whenever another party is opened.
description.subscribe(forgetFixes); // Their labels would still be in the old language.
