// Starts the room's screen. index.html runs this in place of the page when its address has "?room".
// The screen is in the board's script, since the two share most of their code and every first visit fetches both.
import type * as Board from "./board/main";

const files = JSON.parse(document.body.dataset.files ?? "") as Record<string, { path: string }>;
const urlOf = (name: string) => new URL(files[name]?.path ?? name, location.href).href;
const download = async (name: string) => (await fetch(urlOf(name))).blob();

const board = (await import(urlOf("board.js"))) as typeof Board;
await board.showRoom(document.body.dataset.release ?? "", download);
