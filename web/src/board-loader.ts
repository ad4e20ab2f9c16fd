// Loads, opens and closes the board. The board is a separate script, so that the first preview needn't wait for it.
import { effect, signal } from "@preact/signals";
import type * as Board from "./board/main";
import type { Page } from "./board/page";
import { clearPictures, storePictures } from "./board/picture-store";
import { isGamesKey, noteOpen, storedGame, storedLobby, storeGame, wasOpen } from "./board/store";
import { copyToClipboard } from "./clipboard";
import { description, say } from "./description";
import { offerFile } from "./file-export";
import { settledKit } from "./kit-updates";
import { notice } from "./notices";
import { changeValues, draft } from "./party/state";
import { ask, ensureStarted, hasStarted, troubleFrom } from "./python/client";
import { loadSiteFile, RELEASE, scriptUrl } from "./site-files";

/** Whether the device has a saved game. */
export const hasGame = signal(storedGame() !== null);
const wasInUse = wasOpen() && (hasGame.value || storedLobby() !== null);
/** Whether the board is showing. It is "returning" while a game waits for Python to start, as after a reload. */
export const boardState = signal<"closed" | "returning" | "open">(wasInUse ? "returning" : "closed");

let loading: Promise<typeof Board> | undefined;
let opening: Promise<void> | undefined;
/** False if the host has left the board, which they may do while it is still opening. */
let isWanted = false;
/** The party that the lobby was opened for. The game begins with that one, even if another tab changes the draft. */
let lobbyDraft = draft.value;
/** Resolves once the page knows which party the latest link opens. */
let partyChosen = Promise.resolve();

/** The page's functions that the board calls. */
const page: Page = {
  release: RELEASE,
  startPython: ensureStarted,
  async lobby(now) {
    await partyChosen;
    lobbyDraft = draft.value;
    return ask("lobby", { draft: lobbyDraft, now });
  },
  begin: (answers, now) => ask("begin", { draft: lobbyDraft, answers, now }),
  play: (saved, tapped, now) => ask("play", { saved, tapped, now, language: description.value.language }),
  explain: (failure) => say(troubleFrom(failure)),
  download: loadSiteFile,
  copy: copyToClipboard,
  offerFile,
  change: changeValues,
  noteGame: (has) => (hasGame.value = has),
  open: runGame,
  close: closeBoard,
};

/** Opens the board. However often it is asked for meanwhile, it opens once. */
export function runGame(): Promise<void> {
  isWanted = true;
  opening ??= loadAndOpenBoard().finally(() => (opening = undefined));
  return opening;
}

/** Keeps the board from reading the party until `choosing`, which may replace the party, has settled. */
export function holdBoardUntil(choosing: Promise<void>): void {
  partyChosen = choosing.catch(console.error);
}

/** Closes the board, or gives up opening it. A game that has begun stays stored, and its alarm runs on. */
export function closeBoard(): void {
  isWanted = false;
  if (boardState.peek() === "closed") return;
  boardState.value = "closed";
  noteOpen(false);
  loading?.then((board) => board.hide(), console.warn);
  requestAnimationFrame(() => document.getElementById("run-game")?.focus());
}

/** Loads the closed board whenever the device has a game, since the game's alarm may be running. */
export function watchGame(): void {
  effect(() => {
    if (!hasGame.value || boardState.peek() !== "closed") return;
    settledKit()
      .then(loadBoard)
      .then((board) => board.refresh(), console.warn);
  });
}

/** Removes the game and its pictures, and returns a function that puts them back unless another game has begun. */
export function clearGame(): () => void {
  const game = storedGame();
  const pictures = clearPictures();
  storeGame(null);
  hasGame.value = false;
  loading?.then((board) => board.reloadFromDevice(), console.warn);
  return () => {
    if (hasGame.value || game === null) return;
    hasGame.value = storeGame(game);
    if (hasGame.value) pictures.then(storePictures).catch(console.warn);
  };
}

/** Loads the board's script and shows the board. If that fails, shows a notice that says why. */
async function loadAndOpenBoard(): Promise<void> {
  try {
    const board = await loadBoard();
    if (isWanted && !hasStarted.value && board.showLastScreen()) boardState.value = "returning";
    await board.open();
    if (!isWanted) {
      board.hide();
      return;
    }
    boardState.value = "open";
    noteOpen(true);
  } catch (failure) {
    console.error(failure);
    closeBoard();
    notice.value = { text: page.explain(failure), isBad: true };
  }
}

/** Fetches the board's script and sets it up, once. After a failure the next call tries again. */
function loadBoard(): Promise<typeof Board> {
  const load = async () => {
    const board = (await import(scriptUrl(await loadSiteFile("board.js")))) as typeof Board;
    await board.setUp(page);
    return board;
  };
  loading ??= load().catch((failure: unknown) => {
    loading = undefined;
    throw failure;
  });
  return loading;
}

addEventListener("storage", (event) => {
  if (isGamesKey(event)) hasGame.value = storedGame() !== null;
});
