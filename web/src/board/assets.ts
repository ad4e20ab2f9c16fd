// Loads what the host's window and the room's both need before they can draw a game.
import { loadArt } from "./art";
import { loadFonts } from "./measure";

/** Applies the site's stylesheet of this name, and loads the board's drawings and fonts. */
export async function loadAssets(stylesheet: string, download: (name: string) => Promise<Blob>): Promise<void> {
  const [css] = await Promise.all([download(stylesheet), download("board-art.json").then(loadArt), loadFonts()]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await css.text());
  document.adoptedStyleSheets = [sheet];
}
