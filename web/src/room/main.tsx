// Sets up the room's screen, in a window of its own.
// It has no Python and reads no saved game. All that it knows of the game comes in messages from the host's window.
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadAssets } from "../board/assets";
import { stayAwake } from "../board/awake";
import { now, TICK_MS } from "../board/countdown";
import { toggleFullScreen } from "../board/full-screen";
import { followTheHost } from "./following";
import { language, notice } from "./notices";
import { Room } from "./Room";

/** Replaces this window's contents with the room's screen. `release` is the site's, and `download` fetches its files. */
export async function showRoom(release: string, download: (name: string) => Promise<Blob>): Promise<void> {
  await loadAssets(download);
  followTheHost(release);
  document.body.replaceChildren();
  render(<Room />, document.body);
  stayAwake();
  setInterval(() => (now.value = Date.now() / 1000), TICK_MS);
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = `${notice("title")} · printkit`;
  });
  addEventListener("dblclick", toggleFullScreen);
  // Left to itself, the browser would show a dropped picture in place of the game.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
}
