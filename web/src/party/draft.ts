// The party as the host has it. Every change makes a new draft, so an answer can tell whether it is still wanted.
import { batch, computed, signal } from "@preact/signals";
import type { Amendment, Change, Draft, Values } from "../python/protocol";
import { keep, restore } from "./device";

const MOST_EARLIER = 20;

const restored = restore();

export const draft = signal(restored.draft ?? draftOf({}));
export const earlier = signal(restored.earlier);
export const isUntouched = computed(() => Object.keys(draft.value.values).every((id) => id === "language"));
export const isKept = signal(true);

export function draftOf(values: Values): Draft {
  return { values, amendments: {} };
}

function isBlank({ values }: Draft): boolean {
  return Object.keys(values).length === 0;
}

export function changed(from: Draft, change: Change): Draft {
  const entries = Object.entries({ ...from.values, ...change }).filter(([, value]) => value !== null);
  return { ...from, values: Object.fromEntries(entries) as Values };
}

export function change(values: Change): void {
  setParties(changed(draft.value, values));
}

export function amend(key: string, amendment: Amendment): void {
  const { values, amendments } = draft.value;
  setParties({ values, amendments: { ...amendments, [key]: { ...amendments[key], ...amendment } } });
}

/** The party that was there can be had back. */
export function replace(next: Draft): void {
  const isOther = (party: Draft) => !isBlank(party) && JSON.stringify(party) !== JSON.stringify(next);
  setParties(next, [draft.value, ...earlier.value].filter(isOther).slice(0, MOST_EARLIER));
}

/** The one that was there goes to the back, so that going back again and again comes round to each. */
export function goBack(): void {
  const [last, ...rest] = earlier.value;
  if (last) setParties(last, isBlank(draft.value) ? rest : [...rest, draft.value]);
}

export function setParties(next: Draft, before = earlier.value): void {
  show(next, before);
  keep({ draft: isBlank(next) ? null : next, earlier: before }).then(
    () => (isKept.value = true),
    () => (isKept.value = false),
  );
}

function show(next: Draft, before: Draft[]): void {
  batch(() => {
    draft.value = next;
    earlier.value = before;
  });
}

// Tabs keep in step, or the next change in this one would overwrite what was done in another.
addEventListener("storage", () => {
  const kept = restore();
  const next = kept.draft ?? draftOf({});
  show(JSON.stringify(next) === JSON.stringify(draft.value) ? draft.value : next, kept.earlier);
});
