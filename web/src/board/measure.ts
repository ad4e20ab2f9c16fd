// How wide a name is, so that the stylesheet can size it to its place. A count of letters is out by half for an M.

const FONTS = { heavy: "900 100px Fraunces, Georgia, serif", bold: "700 100px Text, sans-serif" };
const PIXELS_IN_AN_EM = 100;

const canvas = document.createElement("canvas").getContext("2d");

/** Waits for the board's fonts to load or fail. Until then, a name would be measured in another font. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font)));
}

/** Measures a text in one of the board's fonts, and returns an inline style that sets --ems to its width in ems. */
export function widthOf(text: string, font: keyof typeof FONTS): { "--ems": number } {
  if (!canvas) return { "--ems": text.length };
  canvas.font = FONTS[font];
  return { "--ems": canvas.measureText(text).width / PIXELS_IN_AN_EM };
}
