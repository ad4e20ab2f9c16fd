// Opens and closes the board. It is a script of its own, so that the first preview needn't wait for it.
import { signal } from "@preact/signals";
import type * as Board from "./board/main";
import type { Page } from "./board/page";
import { isGamesKey, noteOpen, storedGame, wasOpen } from "./board/store";
import { description, say } from "./description";
import { asScript, download } from "./downloads";
import { notice } from "./notices";
import { copy } from "./outlets";
import { change, draft } from "./party/draft";
import { ask, troubleFrom } from "./python/client";

export const hasGame = signal(storedGame() !== null);
/** "returning" is after a reload, until Python has started. */
export const boardIs = signal<"closed" | "returning" | "open">(hasGame.value && wasOpen() ? "returning" : "closed");

let script: typeof Board | undefined;
let opening: Promise<void> | undefined;
let inLobby = draft.value; // the party that the host is answering about, whatever another tab does to it

const page: Page = {
  lobby: (now) => ask("board", { request: "lobby", draft: (inLobby = draft.value), now }),
  begin: (answers, now) => ask("board", { request: "begin", draft: inLobby, answers, now }),
  play: (saved, tapped, now) =>
    ask("board", { request: "play", saved, tapped, now, language: description.value.language }),
  explain: (failure) => say(troubleFrom(failure)),
  download,
  copy,
  change,
  close(isGameInHand) {
    hasGame.value = isGameInHand;
    boardIs.value = "closed";
    noteOpen(false);
    requestAnimationFrame(() => document.getElementById("run-game")?.focus());
  },
};

/** However often it is asked for meanwhile, it opens once. */
export function runGame(): Promise<void> {
  return (opening ??= open().finally(() => (opening = undefined)));
}

async function open(): Promise<void> {
  try {
    script ??= (await import(asScript(await download("board.js")))) as typeof Board;
    await script.open(page, boardIs.value === "closed" && draft.value !== inLobby);
    boardIs.value = "open";
    noteOpen(true);
  } catch (failure) {
    console.error(failure);
    boardIs.value = "closed";
    notice.value = { text: page.explain(failure), isBad: true };
  }
}

addEventListener("storage", (event) => {
  if (isGamesKey(event)) hasGame.value = storedGame() !== null;
});
