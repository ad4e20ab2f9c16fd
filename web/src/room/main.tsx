// The entry point of the room's screen, which index.html runs in place of the page when its address has "?room".
// It has no Python and reads no saved game. All that it knows of the game comes in messages from the host's window.
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadAssets } from "../board/assets";
import { stayAwake } from "../board/awake";
import { now, TICK_MS } from "../board/countdown";
import { loadSiteFile } from "../site-files";
import { followTheHost } from "./following";
import { language, notice } from "./notices";
import { Room } from "./Room";

await loadAssets("room.css", loadSiteFile);
followTheHost();
document.body.replaceChildren();
render(<Room />, document.body);
stayAwake();
setInterval(() => (now.value = Date.now() / 1000), TICK_MS);

effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${notice("title")} · printkit`;
});

addEventListener("dblclick", () => {
  const toggling = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  toggling.catch(console.warn);
});
// Left to itself, the browser would show a dropped picture in place of the game.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
