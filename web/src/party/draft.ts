// The party as the host has it. Every change makes a new draft, so an answer can tell whether it is still wanted.
import { batch, computed, signal } from "@preact/signals";
import type { Change, Draft, Review } from "../python/protocol";
import { keep, noteDigests, restore } from "./device";
import { changed, draftOf, isBlank, LIST, listFields } from "./drafts";
import { forgetSetAside } from "./families";
import { isFile } from "./files";
import { migrated } from "./migration";
import { isOurs } from "./storage";

const MOST_EARLIER = 20;

const restored = await migrated();

export const draft = signal(restored.draft ?? draftOf({}));
export const earlier = signal(restored.earlier);
export const isUntouched = computed(() => !isAParty(draft.value));
const isKept = signal(true);
const willLast = signal(false);
/** "for-now" is until the browser wants the room, which Safari does after a week without a visit. */
export const keeping = computed(() => (!isKept.value ? "never" : willLast.value ? "lasting" : "for-now"));

let hasAskedToLast = false;

export function change(values: Change): void {
  const next = changed(draft.value, values);
  setParties("only" in values ? { ...next, showsInvitation: false } : next);
}

export function showInvitation(showsInvitation: boolean): void {
  draft.value = { ...draft.value, showsInvitation };
}

export function review(more: Review): void {
  setParties({ ...draft.value, review: { ...draft.value.review, ...more } });
}

/** With the guest list of another draft, and all that was said of it. */
export function withListOf(other: Draft, party = draft.value): Draft {
  const list = Object.fromEntries(listFields().map((id) => [id, other.values[id] ?? null]));
  return { ...changed(party, list), review: other.review };
}

/** The party that was there can be had back. */
export function replace(next: Draft): void {
  forgetSetAside();
  const isOther = (party: Draft) => isAParty(party) && contentsOf(party) !== contentsOf(next);
  setParties(
    next,
    [{ ...draft.value, showsInvitation: false }, ...earlier.value].filter(isOther).slice(0, MOST_EARLIER),
  );
}

/** Rows get new ids each time that a party is opened. */
function contentsOf(party: Draft): string {
  return JSON.stringify([party.values, party.review, party.rows.map((row) => ({ ...row, id: "" }))]);
}

/** The one that was there goes to the back, so that going back again and again comes round to each. */
export function goBack(): void {
  const [last, ...rest] = earlier.value;
  if (last) setParties(last, isAParty(draft.value) ? [...rest, draft.value] : rest);
}

export function setParties(next: Draft, before = earlier.value): void {
  show(next, before);
  keepOnDevice(next, before);
}

/** Keeps the digest of each contact in the pasted list, so that a reload forgets nobody's identity. */
export function keepDigests(contacts: string[], digests: string[]): void {
  if (noteDigests(draft.value, contacts, digests)) keepOnDevice(draft.value, earlier.value);
}

function keepOnDevice(next: Draft, before: Draft[]): void {
  keep({ draft: isBlank(next) ? null : next, earlier: before }).then(
    () => {
      isKept.value = true;
      if (isAParty(next)) askToLast();
    },
    () => (isKept.value = false),
  );
}

/** Once a visit, and only when there is a party to keep, since Firefox puts the question to the host. */
function askToLast(): void {
  if (hasAskedToLast || !("storage" in navigator)) return;
  hasAskedToLast = true;
  navigator.storage.persist().then((will) => (willLast.value = will), console.warn);
}

/** A language alone is none. */
function isAParty(party: Draft): boolean {
  return !isBlank(changed(party, { language: null }));
}

function show(next: Draft, before: Draft[]): void {
  batch(() => {
    draft.value = next;
    earlier.value = before;
  });
}

if (isAParty(draft.value)) askToLast();

// Tabs keep in step, or the next change in this one would overwrite what was done in another.
addEventListener("storage", (event) => {
  if (!isOurs(event)) return;
  const kept = restore();
  const theirs = kept.draft ?? draftOf({});
  // Only this tab has the bytes of a list that it was given.
  const [own, named] = [draft.value.values[LIST], theirs.values[LIST]];
  const next = isFile(own) && isFile(named) && !named.id ? changed(theirs, { [LIST]: own }) : theirs;
  show(JSON.stringify(next) === JSON.stringify(draft.value) ? draft.value : next, kept.earlier);
});
