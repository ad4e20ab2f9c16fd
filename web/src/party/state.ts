// The current party and the earlier ones, as signals, and the functions that change and store them. Every change makes
// a new draft object, so comparing objects tells whether a result is still for the current party.
import { batch, computed, signal } from "@preact/signals";
import type { Change, Draft, Review } from "../python/protocol";
import { draftAsText, draftFromValues, GUEST_LIST, guestListFieldIds, isBlank, withChange } from "./drafts";
import { isFile, isMissingFile } from "./files";
import { withEdit } from "./games";
import { isPartyStorageEvent } from "./local-storage";
import { loadAndMigrateParties } from "./migration";
import { loadParties, noteDigests, storeParties } from "./persistence";

const MOST_EARLIER_PARTIES = 20;

const restored = await loadAndMigrateParties();

/** The current party, as the host has filled in the form. */
export const draft = signal(restored.draft ?? draftFromValues({}));
/** The parties that a link or a party file replaced, the latest first. */
export const earlierParties = signal(restored.earlier);
/** Whether the host has set nothing, or only the language. */
export const isUntouched = computed(() => !hasContent(draft.value));
/** The digest of the guests' link that the host last copied or shared for the current party, if there is one. */
export const sentLinkDigest = signal(draft.value.sentLink);
const wasStored = signal(true);
const isStoragePersistent = signal(false);
/**
 * How well the device keeps the party. "for-now" means until the browser wants the room, which Safari does after a
 * week without a visit.
 */
export const storageStatus = computed(() => {
  if (!wasStored.value) return "never";
  return isStoragePersistent.value ? "lasting" : "for-now";
});

let hasAskedToPersist = false;

/** Sets some of the current party's values, clearing any given as null, and stores the party. */
export function changeValues(values: Change): void {
  setParties(withEdit(draft.value, values));
}

/** Switches the preview to the invitation, or back to the kit. The choice outlasts the party, and isn't stored. */
export function showInvitation(showsInvitation: boolean): void {
  draft.value = withPreview(draft.peek(), showsInvitation);
}

/** Updates the record of what the host has done to the unconfirmed guest list, and stores the party. */
export function changeReview(update: Review): void {
  setParties({ ...draft.value, review: { ...draft.value.review, ...update } });
}

/** Returns `party` with the unconfirmed guest list of `other`: the list, how to read it, and the host's edits to it. */
export function withListOf(other: Draft, party = draft.value): Draft {
  const list = Object.fromEntries(guestListFieldIds().map((id) => [id, other.values[id] ?? null]));
  return { ...withChange(party, list), review: other.review };
}

/**
 * Makes `next` the current party, and keeps the one that it replaces among the earlier parties. The oldest of those
 * make room, unless they have a draw, which could never be made again.
 */
export function replaceParty(next: Draft): void {
  const isWorthKeeping = (party: Draft) => hasContent(party) && contentsOf(party) !== contentsOf(next);
  const hasRoom = (party: Draft, place: number) => place < MOST_EARLIER_PARTIES || party.draw !== undefined;
  setParties(next, [draft.value, ...earlierParties.value].filter(isWorthKeeping).filter(hasRoom));
}

/**
 * Returns a text that is equal for equal parties. It leaves out the rows' ids, which are new each time one is opened.
 */
function contentsOf(party: Draft): string {
  return draftAsText({ ...party, rows: party.rows.map((row) => ({ ...row, id: "" })) });
}

/**
 * Switches to the latest of the earlier parties. The current one goes to the end of that list, so that calling this
 * again and again comes round to each.
 */
export function goToEarlierParty(): void {
  const [last, ...rest] = earlierParties.value;
  if (last) setParties(last, hasContent(draft.value) ? [...rest, draft.value] : rest);
}

/** Makes `next` the current party and `earlier` the list of earlier ones, and stores both on the device. */
export function setParties(next: Draft, earlier = earlierParties.value): void {
  setSignals(next, earlier);
  storeOnDevice(next, earlier);
}

/**
 * Stores the digests that Python gave for the contacts in the pasted list, so that namesakes can still be told apart
 * after a reload. The two arrays are in the same order.
 */
export function storeDigests(contacts: string[], digests: string[]): void {
  if (noteDigests(draft.value, contacts, digests)) storeOnDevice(draft.value, earlierParties.value);
}

/** Stores with the current party the digest of the guests' link that the host has just copied or shared. */
export function noteSentLink(digest: string): void {
  // Sending a link doesn't edit the party. A new draft object would make every result that is on show look stale.
  draft.value.sentLink = digest;
  sentLinkDigest.value = digest;
  storeOnDevice(draft.value, earlierParties.value);
}

/** Starts to store the current and the earlier parties, and records the outcome in `storageStatus`. */
function storeOnDevice(next: Draft, earlier: Draft[]): void {
  storeParties({ draft: isBlank(next) ? null : next, earlier }).then(
    () => {
      wasStored.value = true;
      if (hasContent(next)) askForPersistentStorage();
    },
    () => (wasStored.value = false),
  );
}

/**
 * Asks the browser not to evict the page's storage, at most once a visit. Call it only when there is a party to keep,
 * since Firefox puts the question to the host.
 */
function askForPersistentStorage(): void {
  if (hasAskedToPersist || !("storage" in navigator)) return;
  hasAskedToPersist = true;
  navigator.storage.persist().then((will) => (isStoragePersistent.value = will), console.warn);
}

/** Returns whether a draft has any row, or any value other than its language. */
function hasContent(party: Draft): boolean {
  return !isBlank(withChange(party, { language: null }));
}

/** Sets the current and the earlier parties in one update, without storing them. */
function setSignals(next: Draft, earlier: Draft[]): void {
  batch(() => {
    draft.value = withPreview(next, draft.peek().showsInvitation ?? false);
    sentLinkDigest.value = next.sentLink;
    earlierParties.value = earlier;
  });
}

/** Returns a draft that previews the invitation or the kit. It is the same object if it does so already. */
function withPreview(party: Draft, showsInvitation: boolean): Draft {
  return (party.showsInvitation ?? false) === showsInvitation ? party : { ...party, showsInvitation };
}

if (hasContent(draft.value)) askForPersistentStorage();

// Tabs keep in step, or the next change in this one would overwrite what was done in another.
addEventListener("storage", (event) => {
  if (!isPartyStorageEvent(event)) return;
  const stored = loadParties();
  const theirs = stored.draft ?? draftFromValues({});
  // Only this tab has the bytes of a list that it was given.
  const ourList = draft.value.values[GUEST_LIST];
  const keepsOurList = isFile(ourList) && isMissingFile(theirs.values[GUEST_LIST]);
  const next = keepsOurList ? withChange(theirs, { [GUEST_LIST]: ourList }) : theirs;
  setSignals(draftAsText(next) === draftAsText(draft.value) ? draft.value : next, stored.earlier);
});
