// Keeps the answer and the kit up with the draft. Only the newest draft is worked on, so nothing old overwrites it.
import { batch, computed, signal } from "@preact/signals";
import { description, findField, switchLanguage } from "./description";
import { browsersLanguage } from "./language";
import { keepForOffline } from "./offline";
import { contactsIn } from "./party/contacts";
import { draft, isUntouched, storeDigests } from "./party/state";
import { hasProposal, GUEST_LIST } from "./party/drafts";
import { presetsSetAside } from "./party/families";
import { ask, draw, trouble, troubleFrom } from "./python/client";
import type { Answer, Draft, Field, KitSummary } from "./python/protocol";

const PAUSE_IN_TYPING_MS = 500;
const NOTICEABLE_MS = 600;

export interface Kit {
  draft: Draft;
  summary: KitSummary;
  file: Blob;
}

const latestAnswer = signal<Answer | null>(null);
/** The draft that the answer is to. */
export const answeredDraft = signal<Draft | null>(null);
/** Until Python has spoken, the answer for an untouched form stands in, as far as it can hold for this one. */
export const answer = computed((): Answer => {
  if (latestAnswer.value) return latestAnswer.value;
  const opening = description.value.opening.answer;
  const usual = { ...opening.usual, language: browsersLanguage };
  return isUntouched.value ? { ...opening, usual } : { ...opening, usual, problems: [], estimate: null, lengths: {} };
});
/** The last good one. */
export const kit = signal<Kit | null>(null);
export const isWorking = signal(false);
/** Whether a list of names is waiting for the host to use it or cancel. Until then the party goes nowhere. */
export const isListUnconfirmed = computed(() => hasProposal(draft.value));
/** Whether the answer is to the draft as it stands. */
export const isAnswered = computed(() => answeredDraft.value === draft.value);
const isSlow = signal(false);
/** Whether the answer is to an earlier draft, and has been for long enough to mislead. */
export const isAnswerStale = computed(
  () => latestAnswer.value !== null && !isAnswered.value && (isSlow.value || !!trouble.value),
);
/** Only while it is true of the party as it stands. */
export const estimate = computed(() => (isAnswerStale.value || isListUnconfirmed.value ? null : answer.value.estimate));
/** The calendar event's day and times, likewise. It is empty for a party that can have no event. */
export const calendarEvent = computed(() => (isAnswerStale.value ? "" : answer.value.event));
export const isKitOutOfDate = computed(
  () => isListUnconfirmed.value || !answer.value.ok || (trouble.value !== null && !isForCurrentDraft(kit.value)),
);

/** As this party's own words describe it. */
export function currentField(id: string): Field | undefined {
  return answer.value.fields[id] ?? findField(id);
}

let updateInProgress = Promise.resolve();
let changedAt = 0;

export function startUpdatingKit(): void {
  draft.subscribe(() => {
    changedAt = performance.now();
    updateKit();
  });
  let timer = 0;
  isAnswered.subscribe((is) => {
    clearTimeout(timer);
    isSlow.value = false;
    if (!is) timer = setTimeout(() => (isSlow.value = true), NOTICEABLE_MS);
  });
  addEventListener("online", updateKit);
}

export function updateKit(): void {
  switchLanguage(draft.value.values.language).catch(() => undefined); // at once. Python says so if it can't be had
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
      keepForOffline(); // only now, so that it takes nothing from the first kit
    });
}

/** The kit for the form as it stands, once that is known, or null if there can be none. */
export async function settledKit(): Promise<Kit | null> {
  await updateInProgress;
  return isForCurrentDraft(kit.value) && !isKitOutOfDate.value ? kit.value : null;
}

function isForCurrentDraft(made: Kit | null): boolean {
  return made?.draft === draft.value;
}

async function updateUntilCurrent(): Promise<void> {
  for (let done: Draft | undefined; done !== draft.value;) {
    done = draft.value;
    await checkAndDraw(done).catch((failure: unknown) => {
      if (done === draft.value) throw failure;
    });
  }
}

async function checkAndDraw(wanted: Draft): Promise<void> {
  const isWanted = () => wanted === draft.value;
  const list = wanted.values[GUEST_LIST];
  const contacts = typeof list === "string" ? contactsIn(list) : [];
  const next = await ask("check", { draft: wanted, aside: presetsSetAside(), contacts });
  if (isWanted()) storeDigests(contacts, next.digests);
  // "7:" is no time, but it is on the way to one.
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

function countComplaints({ problems, ok }: Answer): number {
  return problems.filter(({ level }) => level !== "advice").length + Number(!ok);
}

function waitForPauseInTyping(): Promise<void> {
  const left = changedAt + PAUSE_IN_TYPING_MS - performance.now();
  return new Promise((resolve) => {
    setTimeout(resolve, left);
    const asked = draft.value;
    const stop = draft.subscribe((now) => {
      if (now !== asked) resolve();
    });
    setTimeout(stop, left);
  });
}
