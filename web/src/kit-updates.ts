// Asks Python to check the draft after each change, and then to draw its kit. It works on one draft at a time, always
// the newest, so an old result never overwrites a newer one.
import { batch, computed, signal } from "@preact/signals";
import { description, findField, switchLanguage } from "./description";
import { browsersLanguage } from "./language";
import { keepForOffline } from "./offline";
import { contactsIn } from "./party/contacts";
import { GUEST_LIST, hasProposal } from "./party/drafts";
import { hasDraw, withInherited } from "./party/games";
import { draft, isUntouched, setParties, storeDigests } from "./party/state";
import { hasSameAnswers } from "./party-edits";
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

/** What a draft previews. */
type Preview = "whole" | "invitation";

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
/** Whether the draft previews the kit for a draw of names. */
export const previewsDrawKit = computed(() => previewOf(draft.value) === "whole" && hasDraw(draft.value.values));
/** The last PDF that was drawn of the whole kit, and the last of the invitation. */
const drawnKits = signal<Record<Preview, Kit | null>>({ whole: null, invitation: null });
/**
 * The last kit that was drawn of what the draft previews, which is the whole kit or the invitation. It may be for an
 * earlier draft, and is null before the first. A draw of names has no kit until it has its people, which takes a host
 * minutes, so another game's kit never stands in for it.
 */
export const kit = computed(() => {
  const last = drawnKits.value[previewOf(draft.value)];
  return last && previewsDrawKit.value && !hasDraw(last.draft.values) ? null : last;
});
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
export const isKitOutOfDate = computed(() => {
  const waitsForList = isListUnconfirmed.value && !draft.value.showsInvitation;
  return waitsForList || !answer.value.ok || (trouble.value !== null && !isForCurrentDraft(kit.value));
});
/** Whether a draw of names has no kit because nobody has been added to it yet. */
export const isWaitingForNames = computed(() => answer.value.draw?.state === "no-names" && !answer.value.ok);

/** Returns the description of a field, reworded in the party's own terms, such as its word for "frozen". */
export function currentField(id: string): Field | undefined {
  return answer.value.fields[id] ?? findField(id);
}

let updateInProgress = Promise.resolve();
let changedAt = 0;
/** Aborts when the draft changes, so that the work on the old one stops waiting for its downloads. */
let draftLifetime = new AbortController();

/** Updates the answer and the kit now, after every change to the draft, and whenever the connection returns. */
export function startUpdatingKit(): void {
  draft.subscribe(() => {
    changedAt = performance.now();
    draftLifetime.abort();
    draftLifetime = new AbortController();
    forgetHiddenKitIfStale();
    startUpdate({ redraws: false });
  });
  let timer = 0;
  isAnswered.subscribe((answered) => {
    clearTimeout(timer);
    isSlow.value = false;
    if (!answered) timer = setTimeout(() => (isSlow.value = true), NOTICEABLE_MS);
  });
  addEventListener("online", updateKit);
}

/** Checks the draft and draws its kit afresh, as after a failure, unless that is under way. */
export function updateKit(): void {
  startUpdate({ redraws: true });
}

/**
 * Starts to bring the page's language, the answer and the kit up to date with the draft, unless that is under way. A
 * kit that is up to date already is drawn again only with `redraws`.
 */
function startUpdate({ redraws }: { redraws: boolean }): void {
  // Python's answer reports a language that can't be downloaded.
  switchLanguage(draft.value.values.language).catch(() => undefined);
  if (isWorking.value) return;
  isWorking.value = true;
  trouble.value = null;
  updateInProgress = updateUntilCurrent(redraws)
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

/** Returns whether this kit was drawn from the party as it is now. Switching the preview doesn't change the party. */
function isForCurrentDraft(drawn: Kit | null): boolean {
  return drawn !== null && hasSameAnswers(drawn.draft, draft.value);
}

/** Returns what a draft previews. */
function previewOf({ showsInvitation }: Draft): Preview {
  return showsInvitation ? "invitation" : "whole";
}

/** Forgets the kit that isn't in the preview if the party has changed, so that it can't come back into view. */
function forgetHiddenKitIfStale(): void {
  const hidden: Preview = draft.peek().showsInvitation ? "whole" : "invitation";
  const kits = drawnKits.peek();
  if (kits[hidden] && !isForCurrentDraft(kits[hidden])) drawnKits.value = { ...kits, [hidden]: null };
}

/** Checks and draws the draft, and does so again if it changed meanwhile. Only a failure on the newest is thrown. */
async function updateUntilCurrent(redraws: boolean): Promise<void> {
  for (let done: Draft | undefined; done !== draft.value;) {
    done = draft.value;
    await checkAndDraw(done, redraws).catch((failure: unknown) => {
      if (done === draft.value) throw failure;
    });
  }
}

/**
 * Has Python check the draft `wanted` and, if it has no errors, draw its kit. Stores the results in `answer` and `kit`,
 * unless the host has changed the draft meanwhile. The very first kit is stored regardless.
 */
async function checkAndDraw(wanted: Draft, redraws: boolean): Promise<void> {
  const { signal: lifetime } = draftLifetime;
  let next = await checkAndShow(wanted, { fetch: false }, lifetime);
  // The first answer waits for no font, so that the estimate and the problems show even if the connection has stalled.
  if (next?.awaitsFont || next?.problems.some(({ canRetry }) => canRetry)) {
    next = await checkAndShow(wanted, { fetch: true }, lifetime);
  }
  if (!next?.ok || (isForCurrentDraft(kit.value) && !redraws)) return;
  const { reply, file } = await draw("draw", wanted, lifetime);
  const preview = previewOf(wanted);
  const isFirstInView = preview === previewOf(draft.value) && !kit.value;
  if (wanted !== draft.value && !isFirstInView) return;
  drawnKits.value = { ...drawnKits.value, [preview]: { draft: wanted, summary: reply, file } };
}

/**
 * Has Python check the draft `wanted`, and stores and returns its answer. Returns null if the draft has changed by then,
 * as it does when the answer has settings for its preset to inherit. With `fetch`, it waits for the fonts it needs.
 */
async function checkAndShow(
  wanted: Draft,
  { fetch }: { fetch: boolean },
  lifetime: AbortSignal,
): Promise<Answer | null> {
  const list = wanted.values[GUEST_LIST];
  const contacts = typeof list === "string" ? contactsIn(list) : [];
  const next = await ask("check", { draft: wanted, contacts, fetch }, lifetime);
  if (wanted !== draft.value) return null;
  storeDigests(contacts, next.digests);
  if (next.inherited) {
    setParties(withInherited(wanted, next.inherited));
    return null;
  }
  // A new complaint waits, since half-typed text such as "7:" is often about to become valid.
  if (countComplaints(next) > countComplaints(answer.value)) await waitForPauseInTyping();
  if (wanted !== draft.value) return null;
  batch(() => {
    latestAnswer.value = next;
    answeredDraft.value = wanted;
  });
  return next;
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
