// The board's own script. src/running.ts loads it.
import { render } from "preact";
import { loadArt } from "./art";
import { stayAwake } from "./awake";
import { resume } from "./game";
import { borrow, type Page } from "./page";
import { keepTime } from "./time";
import { Board } from "./views/Board";

let isSetUp = false;

export async function open(page: Page): Promise<void> {
  borrow(page);
  if (!isSetUp) {
    const [css] = await Promise.all([page.download("board.css").then((file) => file.text()), loadArt()]);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    render(<Board />, document.body.appendChild(document.createElement("div")));
    keepTime();
    stayAwake();
    isSetUp = true;
  }
  await resume();
}
