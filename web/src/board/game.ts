// The game in hand. Each tap goes to Python with the saved game, and what comes back is kept and then shown.
import { batch, computed, signal } from "@preact/signals";
import { page } from "./page";
import type { Action, Answers, Now, Reply, Screen } from "./protocol";
import { isGamesKey, storedGame, storeGame } from "./store";

/** null while the board is closed. */
export const screen = signal<Screen | null>(null);
export const isOpen = computed(() => screen.value !== null);
/** When Python was asked for it, in seconds since 1970. */
export const askedAt = signal(0);
/** A ruling or a refusal, until the next tap: a lead, and any more. */
export const remark = signal<[string, string?] | null>(null);
export const isKept = signal(true);

let inHand: string | null = null; // which is ahead of the device's, if that is full
let lastStored: string | null = null;
let queue: Promise<unknown> = Promise.resolve();

export function say(key: string): string {
  return screen.value?.words[key] ?? "";
}

/** Shows the game that is under way or, with none, what comes before the party's. */
export async function resume(): Promise<void> {
  catchUpWithDevice();
  await request((now) => (inHand === null ? page.lobby(now) : page.play(inHand, null, now)));
}

export function begin(answers: Answers): void {
  tap((now) => page.begin(answers, now));
}

export function act(action: Action): void {
  tap((now) => page.play(inHand ?? "", action, now));
}

export function refresh(): void {
  inTurn(resume);
}

export function clear(): void {
  inTurn(async () => {
    keep(null);
    await resume();
  });
}

export function close(): void {
  if (!screen.value?.hasBegun && lastStored === null) inHand = null;
  screen.value = remark.value = null;
  page.close(inHand !== null);
}

/** A tap on a screen that another tab has overtaken would be a move in a game that the host hasn't seen. */
function tap(ask: (now: Now) => Promise<Reply>): void {
  inTurn(async () => {
    remark.value = null;
    if (!catchUpWithDevice()) return request(ask, keep);
    await resume();
    remark.value = [say("other-tab")];
  });
}

function inTurn(task: () => Promise<void>): void {
  queue = queue
    .then(() => (screen.value ? task() : undefined))
    .catch((failure: unknown) => {
      console.error(failure);
      remark.value = [page.explain(failure)];
    });
}

async function request(ask: (now: Now) => Promise<Reply>, onPlayed?: (saved: string) => void): Promise<void> {
  const now: Now = [Date.now() / 1000, -new Date().getTimezoneOffset()];
  const wasOpen = screen.value !== null;
  const reply = await ask(now);
  inHand = reply.saved;
  if (reply.saved !== null && (reply.screen?.hasBegun || lastStored !== null)) onPlayed?.(reply.saved);
  if (wasOpen && !screen.value) return;
  batch(() => {
    screen.value = reply.screen ?? screen.value;
    askedAt.value = now[0];
    if (reply.refusal) remark.value = [reply.refusal];
  });
}

function keep(text: string | null): void {
  isKept.value = storeGame((inHand = text)) || text === null;
  lastStored = storedGame();
}

/** Whether another tab had changed the game. */
function catchUpWithDevice(): boolean {
  const stored = storedGame();
  if (stored === lastStored) return false;
  inHand = lastStored = stored;
  return true;
}

addEventListener("storage", (event) => {
  if (isGamesKey(event)) refresh();
});
