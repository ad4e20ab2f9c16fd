// The game in hand. Each tap goes to Python with the saved game, and what comes back is kept and then shown.
import { batch, computed, signal } from "@preact/signals";
import { page } from "./page";
import type { Action, Answers, Now, Reply, Screen } from "./protocol";
import { isGamesKey, storedGame, storeGame, storeLobby } from "./store";

export const isOpen = signal(false);
/** A game's screen stays up to date while the board is closed, so that its alarm still rings. */
export const screen = signal<Screen | null>(null);
export const alert = computed(() => screen.value?.alert ?? null);
/** When Python was asked for the screen, in seconds since 1970. */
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

/** Opens the board on the game that is under way or, with none, on what comes before the party's game. */
export function open(): Promise<void> {
  return inTurn(async () => {
    await loadScreen(true);
    remark.value = null;
    isOpen.value = true;
    if (screen.value?.hasBegun) void warnIfPartyHasChanged(screen.value).catch(console.warn);
  });
}

export function close(): void {
  isOpen.value = false;
  page.close();
  inTurnOrRemark(async () => {
    // A dice game whose alarm was never started is nothing to come back to.
    if (!screen.value?.hasBegun && lastStored === null) inHand = null;
    await loadScreen();
  });
}

export function begin(answers: Answers): void {
  tap(async (now) => {
    const reply = await page.begin(answers, now);
    if (reply.saved !== null) storeLobby(null);
    return reply;
  });
}

export function act(action: Action): void {
  tap((now) => page.play(inHand ?? "", action, now));
}

/** Brings the screen up to date with the clock, and with the game that the device has. */
export function refresh(): void {
  inTurnOrRemark(loadScreen);
}

/** Lets go of the game in hand, even one that the device had no room for, and takes up whatever the device has. */
export function reloadFromDevice(): void {
  inTurnOrRemark(async () => {
    inHand = lastStored = storedGame();
    await loadScreen();
  });
}

export function clear(): void {
  inTurnOrRemark(async () => {
    keep(null);
    await loadScreen();
  });
}

/** A tap on a screen that another tab has overtaken would be a move in a game that the host hasn't seen. */
function tap(ask: (now: Now) => Promise<Reply>): void {
  inTurnOrRemark(async () => {
    remark.value = null;
    if (!catchUpWithDevice()) return request(ask, keep);
    await loadScreen();
    remark.value = [say("other-tab")];
  });
}

/** Runs a task after those before it, so that each request starts from the game that the last one left. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(() => task());
  queue = done.catch(() => undefined);
  return done;
}

function inTurnOrRemark(task: () => Promise<void>): void {
  inTurn(task).catch((failure: unknown) => {
    console.error(failure);
    remark.value = [page.explain(failure)];
  });
}

/** Asks for the screen of the game in hand. With no game, only a board that will be seen needs one. */
async function loadScreen(willBeSeen = isOpen.value): Promise<void> {
  catchUpWithDevice();
  const game = inHand;
  if (game !== null) await request((now) => page.play(game, null, now));
  else if (willBeSeen) await request((now) => page.lobby(now));
  else screen.value = null;
}

/** Compares the game's party with the one that a new game would have. */
async function warnIfPartyHasChanged({ party }: Screen): Promise<void> {
  const newGame = await page.lobby(timeNow());
  if (newGame.screen?.party !== party && screen.value?.party === party) remark.value = [say("earlier-game")];
}

async function request(ask: (now: Now) => Promise<Reply>, onPlayed?: (saved: string) => void): Promise<void> {
  const now = timeNow();
  const reply = await ask(now);
  inHand = reply.saved;
  if (reply.saved !== null && (reply.screen?.hasBegun || lastStored !== null)) onPlayed?.(reply.saved);
  batch(() => {
    screen.value = reply.screen ?? screen.value;
    askedAt.value = now[0];
    if (reply.refusal) remark.value = [reply.refusal];
  });
}

function timeNow(): Now {
  return [Date.now() / 1000, -new Date().getTimezoneOffset()];
}

function keep(text: string | null): void {
  inHand = text;
  isKept.value = storeGame(text) || text === null;
  lastStored = storedGame();
  page.noteGame(text !== null);
}

/** Takes up the device's game if it was changed from outside the board, and returns whether it was. */
function catchUpWithDevice(): boolean {
  const stored = storedGame();
  if (stored === lastStored) return false;
  inHand = lastStored = stored;
  return true;
}

addEventListener("storage", (event) => {
  if (isGamesKey(event)) refresh();
});
