// Loads what the host's window and the room's both need before they can draw a game.
import { loadArt } from "./art";
import { loadFonts } from "./measure";

/** Applies the board's stylesheet, and loads its drawings and fonts. */
export async function loadAssets(download: (name: string) => Promise<Blob>): Promise<void> {
  const [css] = await Promise.all([download("board.css"), download("board-art.json").then(loadArt), loadFonts()]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await css.text());
  document.adoptedStyleSheets = [sheet];
}
