// Keeps the answer and the kit up with the draft. Only the newest draft is worked on, so nothing old overwrites it.
import { batch, computed, signal } from "@preact/signals";
import { description, fieldCalled, speak } from "./description";
import { browsersLanguage } from "./language";
import { keepForOffline } from "./offline";
import { contactsIn } from "./party/contacts";
import { draft, isUntouched, keepDigests } from "./party/draft";
import { hasProposal, LIST } from "./party/drafts";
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

const latest = signal<Answer | null>(null);
/** The draft that the answer is to. */
export const answered = signal<Draft | null>(null);
/** Until Python has spoken, the answer for an untouched form stands in, as far as it can hold for this one. */
export const answer = computed((): Answer => {
  if (latest.value) return latest.value;
  const opening = description.value.opening.answer;
  const usual = { ...opening.usual, language: browsersLanguage };
  return isUntouched.value ? { ...opening, usual } : { ...opening, usual, problems: [], estimate: null, lengths: {} };
});
/** The last good one. */
export const kit = signal<Kit | null>(null);
export const isWorking = signal(false);
/** Whether a list of names is waiting for the host to use it or cancel. Until then the party goes nowhere. */
export const isUnconfirmed = computed(() => hasProposal(draft.value));
/** Whether the answer is to the draft as it stands. */
export const isAnswered = computed(() => answered.value === draft.value);
const isSlow = signal(false);
/** Whether the answer is to an earlier draft, and has been for long enough to mislead. */
export const isBehind = computed(() => latest.value !== null && !isAnswered.value && (isSlow.value || !!trouble.value));
/** Only while it is true of the party as it stands. */
export const estimate = computed(() => (isBehind.value || isUnconfirmed.value ? null : answer.value.estimate));
/** The calendar event's day and times, likewise. It is empty for a party that can have no event. */
export const calendarEvent = computed(() => (isBehind.value ? "" : answer.value.event));
export const isOutOfDate = computed(
  () => isUnconfirmed.value || !answer.value.ok || (trouble.value !== null && !isCurrent(kit.value)),
);

/** As this party's own words describe it. */
export function fieldNow(id: string): Field | undefined {
  return answer.value.fields[id] ?? fieldCalled(id);
}

let work = Promise.resolve();
let changedAt = 0;

export function keepUp(): void {
  draft.subscribe(() => {
    changedAt = performance.now();
    refresh();
  });
  let timer = 0;
  isAnswered.subscribe((is) => {
    clearTimeout(timer);
    isSlow.value = false;
    if (!is) timer = setTimeout(() => (isSlow.value = true), NOTICEABLE_MS);
  });
  addEventListener("online", refresh);
}

export function refresh(): void {
  speak(draft.value.values.language).catch(() => undefined); // at once. Python says so if it can't be had
  if (isWorking.value) return;
  isWorking.value = true;
  trouble.value = null;
  work = catchUp()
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
  await work;
  return isCurrent(kit.value) && !isOutOfDate.value ? kit.value : null;
}

function isCurrent(made: Kit | null): boolean {
  return made?.draft === draft.value;
}

async function catchUp(): Promise<void> {
  for (let done: Draft | undefined; done !== draft.value;) {
    done = draft.value;
    await make(done).catch((failure: unknown) => {
      if (done === draft.value) throw failure;
    });
  }
}

async function make(wanted: Draft): Promise<void> {
  const isWanted = () => wanted === draft.value;
  const list = wanted.values[LIST];
  const contacts = typeof list === "string" ? contactsIn(list) : [];
  const next = await ask("check", { draft: wanted, aside: presetsSetAside(), contacts });
  if (isWanted()) keepDigests(contacts, next.digests);
  // "7:" is no time, but it is on the way to one.
  if (complaints(next) > complaints(answer.value)) await pauseInTyping();
  if (!isWanted()) return;
  batch(() => {
    latest.value = next;
    answered.value = wanted;
  });
  if (!next.ok) return;
  const { reply, file } = await draw("draw", wanted);
  if (!isWanted() && kit.value) return;
  kit.value = { draft: wanted, summary: reply, file };
}

function complaints({ problems, ok }: Answer): number {
  return problems.filter(({ level }) => level !== "advice").length + Number(!ok);
}

function pauseInTyping(): Promise<void> {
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
