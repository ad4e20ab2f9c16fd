// The party as the host has it. Every change makes a new draft, so an answer can tell whether it is still wanted.
import { batch, computed, signal } from "@preact/signals";
import type { Change, Draft, Review } from "../python/protocol";
import { storeParties, noteDigests, loadParties } from "./persistence";
import { withChange, draftFromValues, isBlank, GUEST_LIST, guestListFieldIds } from "./drafts";
import { forgetSetAside } from "./families";
import { isFile } from "./files";
import { loadAndMigrateParties } from "./migration";
import { isPartyStorageEvent } from "./storage";

const MOST_EARLIER_PARTIES = 20;

const restored = await loadAndMigrateParties();

export const draft = signal(restored.draft ?? draftFromValues({}));
export const earlierParties = signal(restored.earlier);
export const isUntouched = computed(() => !hasContent(draft.value));
const wasStored = signal(true);
const isStoragePersistent = signal(false);
/** "for-now" is until the browser wants the room, which Safari does after a week without a visit. */
export const storageStatus = computed(() =>
  !wasStored.value ? "never" : isStoragePersistent.value ? "lasting" : "for-now",
);

let hasAskedToPersist = false;

export function changeValues(values: Change): void {
  const next = withChange(draft.value, values);
  setParties("only" in values ? { ...next, showsInvitation: false } : next);
}

export function showInvitation(showsInvitation: boolean): void {
  draft.value = { ...draft.value, showsInvitation };
}

export function changeReview(more: Review): void {
  setParties({ ...draft.value, review: { ...draft.value.review, ...more } });
}

/** With the guest list of another draft, and all that was said of it. */
export function withListOf(other: Draft, party = draft.value): Draft {
  const list = Object.fromEntries(guestListFieldIds().map((id) => [id, other.values[id] ?? null]));
  return { ...withChange(party, list), review: other.review };
}

/** The party that was there can be had back. */
export function replaceParty(next: Draft): void {
  forgetSetAside();
  const isOther = (party: Draft) => hasContent(party) && contentsOf(party) !== contentsOf(next);
  setParties(
    next,
    [{ ...draft.value, showsInvitation: false }, ...earlierParties.value]
      .filter(isOther)
      .slice(0, MOST_EARLIER_PARTIES),
  );
}

/** Rows get new ids each time that a party is opened. */
function contentsOf(party: Draft): string {
  return JSON.stringify([party.values, party.review, party.rows.map((row) => ({ ...row, id: "" }))]);
}

/** The one that was there goes to the back, so that going back again and again comes round to each. */
export function goToEarlierParty(): void {
  const [last, ...rest] = earlierParties.value;
  if (last) setParties(last, hasContent(draft.value) ? [...rest, draft.value] : rest);
}

export function setParties(next: Draft, before = earlierParties.value): void {
  setSignals(next, before);
  storeOnDevice(next, before);
}

/** Keeps the digest of each contact in the pasted list, so that a reload forgets nobody's identity. */
export function storeDigests(contacts: string[], digests: string[]): void {
  if (noteDigests(draft.value, contacts, digests)) storeOnDevice(draft.value, earlierParties.value);
}

function storeOnDevice(next: Draft, before: Draft[]): void {
  storeParties({ draft: isBlank(next) ? null : next, earlier: before }).then(
    () => {
      wasStored.value = true;
      if (hasContent(next)) askForPersistentStorage();
    },
    () => (wasStored.value = false),
  );
}

/** Once a visit, and only when there is a party to keep, since Firefox puts the question to the host. */
function askForPersistentStorage(): void {
  if (hasAskedToPersist || !("storage" in navigator)) return;
  hasAskedToPersist = true;
  navigator.storage.persist().then((will) => (isStoragePersistent.value = will), console.warn);
}

/** A language alone is none. */
function hasContent(party: Draft): boolean {
  return !isBlank(withChange(party, { language: null }));
}

function setSignals(next: Draft, before: Draft[]): void {
  batch(() => {
    draft.value = next;
    earlierParties.value = before;
  });
}

if (hasContent(draft.value)) askForPersistentStorage();

// Tabs keep in step, or the next change in this one would overwrite what was done in another.
addEventListener("storage", (event) => {
  if (!isPartyStorageEvent(event)) return;
  const kept = loadParties();
  const theirs = kept.draft ?? draftFromValues({});
  // Only this tab has the bytes of a list that it was given.
  const [own, named] = [draft.value.values[GUEST_LIST], theirs.values[GUEST_LIST]];
  const next = isFile(own) && isFile(named) && !named.id ? withChange(theirs, { [GUEST_LIST]: own }) : theirs;
  setSignals(JSON.stringify(next) === JSON.stringify(draft.value) ? draft.value : next, kept.earlier);
});
