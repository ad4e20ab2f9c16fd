// The entry point of the board's own script, which the page loads only when it is needed.
// The room's window runs it too, so no module of it may do anything until `setUp` or `showRoom` is called.
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { loadAssets } from "./assets";
import { stayAwake } from "./awake";
import { listenForKeys } from "./clicker";
import { alert, followOtherTabs, isOpen } from "./game";
import { setPage, type Page } from "./page";
import { watchPictures } from "./pictures";
import { ringWhenTimeIsUp } from "./ringing";
import { feedTheRoom } from "./room-feed";
import { keepTime } from "./time";
import { AlertBar } from "./views/AlertBar";
import { Board } from "./views/Board";

export { showRoom } from "../room/main";
export { hide, open, refresh, reloadFromDevice, showLastScreen } from "./game";

const needsTheScreenOn = computed(() => isOpen.value || alert.value !== null);

/** Adds the board to the page, closed. Call it once. */
export async function setUp(page: Page): Promise<void> {
  setPage(page);
  followOtherTabs();
  await loadAssets((name) => page.download(name));
  const container = document.createElement("div");
  container.id = "board-container";
  document.body.prepend(container);
  render([<AlertBar />, <Board />], container);
  keepTime();
  ringWhenTimeIsUp();
  watchPictures();
  listenForKeys(container);
  feedTheRoom();
  effect(() => (needsTheScreenOn.value ? stayAwake() : undefined));
}
