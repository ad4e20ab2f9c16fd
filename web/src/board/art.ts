// The kit's own drawings, in the host's accent colour.
import { page } from "./page";
import type { Look } from "./protocol";

/** By style. web/builder/opening.py writes it. */
let styles: Record<string, { accent: string; drawings: Record<string, string> }> = {};
const addresses = new Map<string, string>();

export async function loadArt(): Promise<void> {
  styles = JSON.parse(await (await page.download("board-art.json")).text()) as typeof styles;
}

/** A style may lack any drawing. */
export function drawing(look: Look | null, name: string): string | undefined {
  const style = look && styles[look.style];
  const svg = style?.drawings[name];
  if (!look || !style || !svg) return undefined;
  const key = [look.style, name, look.accent].join();
  if (!addresses.has(key)) {
    const file = new Blob([svg.replaceAll(style.accent, look.accent)], { type: "image/svg+xml" });
    addresses.set(key, URL.createObjectURL(file));
  }
  return addresses.get(key);
}
