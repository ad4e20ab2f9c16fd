// Asks Python to check the draft after each change, and then to draw its kit. It works on one draft at a time, always
// the newest, so an old result never overwrites a newer one.
import { batch, computed, signal } from "@preact/signals";
import { description, findField, switchLanguage } from "./description";
import { browsersLanguage } from "./language";
import { keepForOffline } from "./offline";
import { contactsIn } from "./party/contacts";
import { GUEST_LIST, hasProposal } from "./party/drafts";
import { presetsSetAside } from "./party/families";
import { draft, isUntouched, storeDigests } from "./party/state";
import { ask, draw, trouble, troubleFrom } from "./python/client";
import type { Answer, Draft, Field, KitSummary } from "./python/protocol";

const PAUSE_IN_TYPING_MS = 500;
const NOTICEABLE_MS = 600;

/** A finished PDF, with the draft that it was drawn from. */
export interface Kit {
  draft: Draft;
  summary: KitSummary;
  file: Blob;
}

const latestAnswer = signal<Answer | null>(null);
/** The draft that Python's latest answer is about. */
export const answeredDraft = signal<Draft | null>(null);
/**
 * Python's latest answer: the party's problems, its estimate and so on. Until Python has started, this is the answer
 * for a blank form, without the parts that may be untrue of the host's own party.
 */
export const answer = computed((): Answer => {
  if (latestAnswer.value) return latestAnswer.value;
  const forBlankForm = description.value.opening.answer;
  const standIn = { ...forBlankForm, usual: { ...forBlankForm.usual, language: browsersLanguage } };
  return isUntouched.value ? standIn : { ...standIn, problems: [], estimate: null, lengths: {} };
});
/** The last kit that was drawn, which may be for an earlier draft, or null before the first. */
export const kit = signal<Kit | null>(null);
/** Whether Python is checking a draft or drawing its kit. */
export const isWorking = signal(false);
/** Whether a guest list is waiting for the host to use it or cancel it. Until then nothing can be saved or printed. */
export const isListUnconfirmed = computed(() => hasProposal(draft.value));
/** Whether `answer` is about the current draft. */
export const isAnswered = computed(() => answeredDraft.value === draft.value);
const isSlow = signal(false);
/** Whether `answer` is about an earlier draft, and has been for long enough to mislead. */
export const isAnswerStale = computed(
  () => latestAnswer.value !== null && !isAnswered.value && (isSlow.value || !!trouble.value),
);
/** How long the game will take, or null while there is no estimate that is true of the current party. */
export const estimate = computed(() => (isAnswerStale.value || isListUnconfirmed.value ? null : answer.value.estimate));
/** The calendar event's day and times in words, or "" if the party can have no event or the answer is stale. */
export const calendarEvent = computed(() => (isAnswerStale.value ? "" : answer.value.event));
/** Whether the current party has no kit coming, because of an error, an unconfirmed list or a failure of Python. */
export const isKitOutOfDate = computed(
  () => isListUnconfirmed.value || !answer.value.ok || (trouble.value !== null && !isForCurrentDraft(kit.value)),
);

/** Returns the description of a field, reworded in the party's own terms, such as its word for "frozen". */
export function currentField(id: string): Field | undefined {
  return answer.value.fields[id] ?? findField(id);
}

let updateInProgress = Promise.resolve();
let changedAt = 0;

/** Updates the answer and the kit now, after every change to the draft, and whenever the connection returns. */
export function startUpdatingKit(): void {
  draft.subscribe(() => {
    changedAt = performance.now();
    updateKit();
  });
  let timer = 0;
  isAnswered.subscribe((answered) => {
    clearTimeout(timer);
    isSlow.value = false;
    if (!answered) timer = setTimeout(() => (isSlow.value = true), NOTICEABLE_MS);
  });
  addEventListener("online", updateKit);
}

/** Starts to bring the page's language, the answer and the kit up to date with the draft, unless that is under way. */
export function updateKit(): void {
  // Python's answer reports a language that can't be downloaded.
  switchLanguage(draft.value.values.language).catch(() => undefined);
  if (isWorking.value) return;
  isWorking.value = true;
  trouble.value = null;
  updateInProgress = updateUntilCurrent()
    .catch((failure: unknown) => {
      console.error(failure);
      trouble.value = troubleFrom(failure);
    })
    .finally(() => {
      isWorking.value = false;
      keepForOffline(); // Any sooner, its downloads would delay the first kit.
    });
}

/** Waits for the update under way, and returns the kit for the current draft, or null if it can have none. */
export async function settledKit(): Promise<Kit | null> {
  await updateInProgress;
  return isForCurrentDraft(kit.value) && !isKitOutOfDate.value ? kit.value : null;
}

/** Returns whether this kit was drawn from the draft as it is now. */
function isForCurrentDraft(drawn: Kit | null): boolean {
  return drawn?.draft === draft.value;
}

/** Checks and draws the draft, and does so again if it changed meanwhile. Only a failure on the newest is thrown. */
async function updateUntilCurrent(): Promise<void> {
  for (let done: Draft | undefined; done !== draft.value;) {
    done = draft.value;
    await checkAndDraw(done).catch((failure: unknown) => {
      if (done === draft.value) throw failure;
    });
  }
}

/**
 * Has Python check the draft `wanted` and, if it has no errors, draw its kit. Stores the results in `answer` and `kit`,
 * unless the host has changed the draft meanwhile. The very first kit is stored regardless.
 */
async function checkAndDraw(wanted: Draft): Promise<void> {
  const isWanted = () => wanted === draft.value;
  const list = wanted.values[GUEST_LIST];
  const contacts = typeof list === "string" ? contactsIn(list) : [];
  const next = await ask("check", { draft: wanted, aside: presetsSetAside(), contacts });
  if (isWanted()) storeDigests(contacts, next.digests);
  // A new complaint waits, since half-typed text such as "7:" is often about to become valid.
  if (countComplaints(next) > countComplaints(answer.value)) await waitForPauseInTyping();
  if (!isWanted()) return;
  batch(() => {
    latestAnswer.value = next;
    answeredDraft.value = wanted;
  });
  if (!next.ok) return;
  const { reply, file } = await draw("draw", wanted);
  if (!isWanted() && kit.value) return;
  kit.value = { draft: wanted, summary: reply, file };
}

/** Returns the number of errors and warnings in an answer, plus one if the answer allows no kit. */
function countComplaints({ problems, ok }: Answer): number {
  const count = problems.filter(({ level }) => level !== "advice").length;
  return ok ? count : count + 1;
}

/** Resolves once the draft has stayed the same for a moment, or as soon as it changes again. */
function waitForPauseInTyping(): Promise<void> {
  const remainingMs = changedAt + PAUSE_IN_TYPING_MS - performance.now();
  const draftAtStart = draft.value;
  return new Promise((resolve) => {
    setTimeout(resolve, remainingMs);
    const unsubscribe = draft.subscribe((current) => {
      if (current !== draftAtStart) resolve();
    });
    setTimeout(unsubscribe, remainingMs);
  });
}
