// The kit's own drawings, for the board to show.
import type { SvgPicture } from "../views/Die";
import type { Look } from "./protocol";

/** The contents of board-art.json, which web/builder/artwork.py writes. */
interface BoardArt {
  /** Each style's drawings as SVG text, and the hex code in them that the host's accent colour replaces. */
  styles: Record<string, { accent: string; drawings: Record<string, string> }>;
  diceActions: Record<string, SvgPicture>;
}

let art: BoardArt = { styles: {}, diceActions: {} };
const blobUrls = new Map<string, string>();

/** Reads the board's drawings from their file. Until it has finished, this module's other functions find none. */
export async function loadArt(file: Blob): Promise<void> {
  art = JSON.parse(await file.text()) as BoardArt;
}

/** Returns the picture of a dice action, such as "swap-left", or undefined if there is no such action. */
export function actionPicture(action: string): SvgPicture | undefined {
  return art.diceActions[action];
}

/**
 * Returns an image URL for a drawing, such as "garland", in the style and accent colour of `look`. Returns undefined if
 * there is no look, or its style lacks that drawing.
 */
export function drawingUrl(look: Look | null, name: string): string | undefined {
  if (!look) return undefined;
  const style = art.styles[look.style];
  const svg = style?.drawings[name];
  if (!style || !svg) return undefined;
  const key = [look.style, name, look.accent].join();
  if (!blobUrls.has(key)) {
    const file = new Blob([svg.replaceAll(style.accent, look.accent)], { type: "image/svg+xml" });
    blobUrls.set(key, URL.createObjectURL(file));
  }
  return blobUrls.get(key);
}
