// The current game. Each tap goes to Python with the saved game, and what comes back is stored and then shown.
import { batch, computed, signal } from "@preact/signals";
import { askedAt } from "./countdown";
import { page } from "./page";
import { clearPictures } from "./picture-store";
import type { Action, Answers, BoardWord, GameFrame, Now, Reply, RoomScreen, Screen } from "./protocol";
import { isGamesKey, storedGame, storedLastScreen, storeGame, storeLastScreen, storeLobby } from "./store";

/** Whether the board is in view, in place of the form and the kit. */
export const isOpen = signal(false);
/** Python's latest screen. A game's stays up to date while the board is closed, so that its alarm still rings. */
export const screen = signal<Screen | null>(null);
/** The latest screen if it shows a game, and null for the lobby or a message. */
export const gameScreen = computed(() => asGameScreen(screen.value));
/** The alarm or timer that is running or ringing, if any is. */
export const alert = computed(() => gameScreen.value?.alert ?? null);
/** The part of the latest screen that Python says anyone may see, or null if it shows no game. */
export const roomView = signal<RoomScreen | null>(null);
/** Whether the screen is the one that the device kept, which stands in until Python answers and takes no taps. */
export const isWaiting = signal(false);
/** A ruling or a refusal to show until the next tap: a lead sentence, and any more. The room sees a ruling too. */
export const remark = signal<{ lead: string; rest?: string; isRuling?: boolean } | null>(null);
/** False if the device failed to store the game, as when it is full. */
export const isKept = signal(true);

/** The text of the game being played. It is ahead of the stored game if the device is full. */
let currentGame: string | null = null;
/** The stored game as this tab last saw it, by which to notice another tab's changes. */
let lastStored: string | null = null;
let queue: Promise<unknown> = Promise.resolve();

/** Returns one of the board's fixed labels in the game's language, or "" before there is a screen. */
export function say(key: BoardWord): string {
  return screen.value?.words[key] ?? "";
}

/**
 * Opens the board on the screen that the device kept of its game, to wait there until `open` has Python's. Returns
 * false, and shows nothing, if it has none of the game as that now stands.
 */
export function showLastScreen(): boolean {
  const last = storedLastScreen(page.release);
  batch(() => {
    isWaiting.value = true;
    isOpen.value = last !== null;
    show(last?.screen ?? null, last?.room);
    askedAt.value = last?.askedAt ?? 0;
  });
  return last !== null;
}

/** Opens the board on the game that is under way or, with none, on what comes before the party's game. */
export function open(): Promise<void> {
  return enqueue(async () => {
    await loadScreen(true);
    remark.value = null;
    isOpen.value = true;
    if (gameScreen.value?.hasBegun) void warnIfPartyHasChanged(gameScreen.value).catch(console.warn);
  });
}

/** Leaves the board for the page. */
export function close(): void {
  page.close();
}

/** Takes the board out of view. Only the page calls this, as it closes the board. */
export function hide(): void {
  batch(() => {
    isOpen.value = false;
    if (isWaiting.value) show(null);
    isWaiting.value = false;
  });
  enqueueOrRemark(async () => {
    // A dice game whose alarm was never started is nothing to come back to.
    if (!gameScreen.value?.hasBegun && lastStored === null) currentGame = null;
    await loadScreen();
  });
}

/** Begins the party's game with the host's answers from the lobby, and forgets the answers if it succeeds. */
export function begin(answers: Answers): void {
  tap(async (now) => {
    const reply = await page.begin(answers, now);
    if (reply.saved === null) return reply;
    storeLobby(null);
    // A game that was lost some other way than by clearing it may have left its pictures.
    clearPictures().catch(console.warn);
    return reply;
  });
}

/** Sends a button's action to Python, then stores the resulting game and shows its screen. */
export function act(action: Action): void {
  tap((now) => page.play(currentGame ?? "", action, now));
}

/** Resolves once every tap so far has its screen. */
export function pendingTaps(): Promise<unknown> {
  return queue;
}

/** Brings the screen up to date with the clock, and with the game that the device has. */
export function refresh(): void {
  enqueueOrRemark(loadScreen);
}

/** Drops the current game, even one that the device had no room for, and loads whatever the device has stored. */
export function reloadFromDevice(): void {
  enqueueOrRemark(async () => {
    currentGame = lastStored = storedGame();
    await loadScreen();
  });
}

/** Deletes the game and its pictures from the device, so that the board offers a new one. */
export function clear(): void {
  enqueueOrRemark(async () => {
    remark.value = null;
    storeAsCurrent(null);
    clearPictures().catch(console.warn);
    await loadScreen();
  });
}

/**
 * Queues the request for a tap, and stores the game that comes back. If another tab has changed the game, the tap is
 * dropped and that game is shown, since the tap would be a move in a position that the host hasn't seen.
 */
function tap(ask: (now: Now) => Promise<Reply>): void {
  enqueueOrRemark(async () => {
    remark.value = null;
    const wasChangedElsewhere = catchUpWithDevice();
    if (!wasChangedElsewhere) return request(ask, storeAsCurrent);
    await loadScreen();
    remark.value = { lead: say("other-tab") };
  });
}

/** Runs a task after those before it, so that each request starts from the game that the last one left. */
function enqueue(task: () => Promise<void>): Promise<void> {
  const done = queue.then(() => task());
  queue = done.catch(() => undefined);
  return done;
}

/** Queues a task, and shows the host a remark if it fails. */
function enqueueOrRemark(task: () => Promise<void>): void {
  enqueue(task).catch((failure: unknown) => {
    console.error(failure);
    remark.value = { lead: page.explain(failure) };
  });
}

/** Asks for the current game's screen. With no game it asks for the lobby, but only if that will be seen. */
async function loadScreen(willBeSeen = isOpen.value): Promise<void> {
  // The time and the stored game are read only once Python can answer, since both may change while it starts.
  if (willBeSeen || storedGame() !== null) await page.startPython();
  catchUpWithDevice();
  const game = currentGame;
  if (game !== null) await request((now) => page.play(game, null, now));
  else if (willBeSeen) await request((now) => page.lobby(now));
  else show(null);
}

/** Shows a remark if the party has been edited since the game on this screen began. */
async function warnIfPartyHasChanged({ party }: GameFrame): Promise<void> {
  const newGame = await page.lobby(timeNow());
  const isStillShown = screen.value?.party === party;
  if (isStillShown && newGame.screen?.party !== party) remark.value = { lead: say("earlier-game") };
}

/** Sends a request with the time, and shows the reply. `onPlayed` gets the game's text if it is worth storing. */
async function request(ask: (now: Now) => Promise<Reply>, onPlayed?: (saved: string) => void): Promise<void> {
  const now = timeNow();
  const reply = await ask(now);
  currentGame = reply.saved;
  const isWorthStoring = asGameScreen(reply.screen)?.hasBegun || lastStored !== null;
  if (reply.saved !== null && isWorthStoring) onPlayed?.(reply.saved);
  if (reply.saved !== null && reply.screen && asGameScreen(reply.screen)) {
    storeLastScreen({ screen: reply.screen, room: reply.room, askedAt: now[0] }, reply.saved, page.release);
  }
  batch(() => {
    isWaiting.value = false;
    if (reply.screen) show(reply.screen, reply.room);
    askedAt.value = now[0];
    if (reply.refusal) remark.value = { lead: reply.refusal };
  });
}

/** Changes the host's screen and the room's view together. A remark goes with the game or lobby that it was about. */
function show(hosts: Screen | null, rooms: RoomScreen | null = null): void {
  batch(() => {
    if (hosts?.kind !== screen.value?.kind || hosts?.party !== screen.value?.party) remark.value = null;
    screen.value = hosts;
    roomView.value = rooms;
  });
}

/** Returns the screen if it shows a game of any family, or else null. */
function asGameScreen(shown: Screen | null): GameFrame | null {
  return shown && "hasBegun" in shown ? shown : null;
}

/** Returns the device's time and time zone, as Python takes them. */
function timeNow(): Now {
  return [Date.now() / 1000, -new Date().getTimezoneOffset()];
}

/** Makes this text the current game and stores it on the device. null deletes the game. */
function storeAsCurrent(text: string | null): void {
  currentGame = text;
  isKept.value = storeGame(text) || text === null;
  lastStored = storedGame();
  page.noteGame(text !== null);
}

/** Makes the stored game the current one if it was changed from outside the board, and returns whether it was. */
function catchUpWithDevice(): boolean {
  const stored = storedGame();
  if (stored === lastStored) return false;
  currentGame = lastStored = stored;
  return true;
}

/** Starts showing the changes that other tabs make to the game. Call it once. */
export function followOtherTabs(): void {
  addEventListener("storage", (event) => {
    if (isWaiting.value) showLastScreen();
    if (isGamesKey(event)) refresh();
  });
}
