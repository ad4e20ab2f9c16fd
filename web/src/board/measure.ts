// How wide a name is, so that the stylesheet can size it to its place. A count of letters is out by half for an M.

const FONTS = { heavy: "900 100px Fraunces, Georgia, serif", bold: "700 100px Text, sans-serif" };
const PIXELS_IN_AN_EM = 100;

const canvas = document.createElement("canvas").getContext("2d");

/** Until they have loaded, a name would be measured in another font. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font)));
}

/** As a style, which sets --ems. */
export function widthOf(text: string, font: keyof typeof FONTS): { "--ems": number } {
  if (canvas) canvas.font = FONTS[font];
  return { "--ems": canvas ? canvas.measureText(text).width / PIXELS_IN_AN_EM : text.length };
}
