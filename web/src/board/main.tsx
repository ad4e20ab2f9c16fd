// The entry point of the board's own script, which the page loads only when it is needed.
import { render } from "preact";
import { loadArt } from "./art";
import { stayAwake } from "./awake";
import { loadFonts } from "./measure";
import { setPage, type Page } from "./page";
import { ringWhenTimeIsUp } from "./ringing";
import { keepTime } from "./time";
import { AlertBar } from "./views/AlertBar";
import { Board } from "./views/Board";

export { hide, open, refresh, reloadFromDevice, showLastScreen } from "./game";

/** Adds the board to the page, closed. Call it once. */
export async function setUp(page: Page): Promise<void> {
  setPage(page);
  const [css] = await Promise.all([page.download("board.css").then((file) => file.text()), loadArt(), loadFonts()]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  const container = document.createElement("div");
  container.id = "board-container";
  document.body.prepend(container);
  render([<AlertBar />, <Board />], container);
  keepTime();
  ringWhenTimeIsUp();
  stayAwake();
}
