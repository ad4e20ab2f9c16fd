// Gives the page the colours and drawings of the kit's style, with the host's accent.
import { element } from "./elements";

/** What web/builder/guest_art.py says of a style. Each colour is a code such as "#a4262c". */
interface Style {
  colours: { tint: string } & Record<string, string>;
  accent: string;
  isLight: boolean;
  drawings: string[];
}

/** The styles by name, the usual one first. web/builder/guest_page.py puts them into the bundle. */
declare const STYLES: Record<string, Style>;

/** WCAG asks for 4.5 to 1, and rounding may lose a little. */
const MIN_CONTRAST = 4.6;
const DARKENING_STEP = 0.97;

/** One of the kit's styles with an accent colour. Only a known style and a plain colour code are ever used. */
export class Look {
  private readonly name: string;
  private readonly style: Style;
  private readonly accent: string;
  private art?: Promise<Record<string, string>>;

  /** An unknown style gives the usual one, and anything but a six-digit colour code gives the style's own accent. */
  constructor(styleName = "", accent = "") {
    const styles = Object.entries(STYLES);
    [this.name, this.style] = styles.find(([name]) => name === styleName) ?? (styles[0] as [string, Style]);
    this.accent = /^#[\da-f]{6}$/i.test(accent) ? accent : this.style.accent;
  }

  /** Sets the colours and the weight of type for the whole page. */
  apply(): void {
    const root = document.documentElement;
    const colours = { ...this.style.colours, accent: darkenUntilReadable(this.accent, this.style.colours.tint) };
    for (const [role, colour] of Object.entries(colours)) root.style.setProperty(`--${role}`, colour);
    root.classList.toggle("light", this.style.isLight);
  }

  /** Returns a box for a drawing, which keeps its place until the art arrives, or undefined if the style lacks it. */
  drawing(name: string): HTMLElement | undefined {
    if (!this.style.drawings.includes(name)) return undefined;
    const box = element("div", { class: `drawing ${name}` });
    this.art ??= fetch(`art-${this.name}.json`).then((response) => response.json() as Promise<Record<string, string>>);
    this.art.then(
      (drawings) => {
        const svg = drawings[name]?.replaceAll("{accent}", this.accent) ?? "";
        box.append(element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
      },
      // The drawings are ornaments, so the invitation does without any that can't be fetched.
      () => box.classList.add("missing"),
    );
    return box;
  }
}

/** Returns a CSS colour: the given one, darkened just enough for text in it to be readable on the background. */
function darkenUntilReadable(colour: string, background: string): string {
  const backgroundLuminance = luminance(parseColour(background));
  let channels = parseColour(colour);
  while ((backgroundLuminance + 0.05) / (luminance(channels) + 0.05) < MIN_CONTRAST) {
    channels = channels.map((channel) => channel * DARKENING_STEP);
  }
  return `rgb(${channels.map((channel) => Math.round(channel * 255)).join(" ")})`;
}

/** Returns the red, green and blue of a code such as "#a4262c", each from 0 to 1. */
function parseColour(code: string): number[] {
  return [1, 3, 5].map((start) => parseInt(code.slice(start, start + 2), 16) / 255);
}

/** Returns WCAG's relative luminance of a colour, from 0 for black to 1 for white. */
function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
