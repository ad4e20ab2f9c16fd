// The board's own script. src/running.ts loads it.
import { render } from "preact";
import { loadArt } from "./art";
import { stayAwake } from "./awake";
import { closeOnGoingBack } from "./going-back";
import { remark, resume, say, screen } from "./game";
import { loadFonts } from "./measure";
import { borrow, type Page } from "./page";
import { keepTime } from "./time";
import { Board } from "./views/Board";

let isSetUp = false;

export async function open(page: Page, isPartyChanged: boolean): Promise<void> {
  borrow(page);
  if (!isSetUp) {
    const [css] = await Promise.all([page.download("board.css").then((file) => file.text()), loadArt(), loadFonts()]);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    render(<Board />, document.body.appendChild(document.createElement("div")));
    keepTime();
    stayAwake();
    closeOnGoingBack();
    isSetUp = true;
  }
  await resume();
  if (isPartyChanged && screen.value?.hasBegun) remark.value = [say("earlier-game")];
}
