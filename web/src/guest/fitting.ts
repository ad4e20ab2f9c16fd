// Sizes the cover's large type to its words, as the printed invitation does.

/** Any size will do for measuring, and a large one has the least rounding. */
const MEASURING_PIXELS = 100;
/** A wider word can't fit a small phone at any legible size, so it may break at a syllable. */
const WIDEST_UNBROKEN_EMS = 16;

/**
 * Tells the stylesheet how many ems a line of each heading on the covers needs, so that it can choose the largest size
 * that breaks no word. Each is measured at once in the device's font, and again when its own has arrived.
 */
export function fitHeadings(): void {
  for (const heading of document.querySelectorAll<HTMLElement>("h1, .party-title, .date, .giver, .recipient")) {
    const { fontWeight, fontFamily } = getComputedStyle(heading);
    const font = `${fontWeight} ${MEASURING_PIXELS}px ${fontFamily}`;
    const text = heading.textContent;
    const measure = () => {
      const widestWord = text.split(" ").reduce((widest, word) => Math.max(widest, widthInEms(word, font)), 1);
      heading.style.setProperty("--word-ems", String(widestWord));
      heading.style.setProperty("--text-ems", String(widthInEms(text, font)));
      heading.style.hyphens = widestWord > WIDEST_UNBROKEN_EMS ? "auto" : "";
    };
    measure();
    document.fonts.load(font, text).then(measure, measure);
  }
}

const ruler = document.createElement("canvas").getContext("2d");

/** Returns the width of a text on one line, in ems of a font that is given at the measuring size. */
function widthInEms(text: string, font: string): number {
  if (!ruler) return text.length;
  ruler.font = font;
  return ruler.measureText(text).width / MEASURING_PIXELS;
}
