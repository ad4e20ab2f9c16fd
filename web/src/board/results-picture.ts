// Draws a game's results as one picture in the kit's style, for the group's chat.
import { drawingUrl } from "./art";
import type { Look, Results } from "./protocol";

const COLUMN_WIDTH = 960;
const MARGIN = 60;
const GARLAND_HEIGHT = 110;
const LINE_SPACING = 1.35;
/** A picture with more lines than this has two columns, with four times as many it has three, and so on. */
const LINES_IN_ONE_COLUMN = 45;
/** An iPhone refuses a canvas of much more than this. */
const MOST_PIXELS = 12_000_000;

/** How a kind of text is set. `role` names one of the style's colours, and `above` is the space above it. */
interface TextStyle {
  font: string;
  size: number;
  role: string;
  above: number;
}
const TITLE = { font: "900 68px Fraunces, Georgia, serif", size: 68, role: "main", above: 0 };
const HEADING = { font: "900 46px Fraunces, Georgia, serif", size: 46, role: "accent", above: 36 };
const LEAD = { font: "700 36px Text, sans-serif", size: 36, role: "main", above: 14 };
const REST = { font: "400 34px Text, sans-serif", size: 36, role: "ink", above: 14 };
const NOTE = { font: "400 28px Text, sans-serif", size: 28, role: "muted", above: 8 };

/** A text that has been broken into lines, and its distance from the left of its column. */
interface Cell {
  lines: string[];
  style: TextStyle;
  left: number;
}
/** Cells that stand side by side. */
type Row = Cell[];

/** Returns the results as a PNG: the party's title, the note that it has names in it, and each list. */
export async function resultsPicture({ heading, namesNote, lists }: Results, look: Look | null): Promise<Blob> {
  await Promise.allSettled([TITLE, LEAD, REST].map(({ font }) => document.fonts.load(font)));
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("no canvas");
  const cell = (text: string, style: TextStyle, left = 0, width = COLUMN_WIDTH): Cell => {
    context.font = style.font;
    return { lines: wrap(text, (line) => context.measureText(line).width <= width), style, left };
  };
  const half = COLUMN_WIDTH / 2;
  const top = [[cell(heading, TITLE)], [cell(namesNote, NOTE)]];
  const body = lists.flatMap((list) => [
    [cell(list.heading, HEADING)],
    ...list.rows.map(({ lead, rest }) => [cell(lead, LEAD, 0, half - MARGIN), cell(rest, REST, half - 30, half + 30)]),
  ]);
  const columns = splitIntoColumns(body);

  const garland = await loadImage(drawingUrl(look, "garland"));
  const titleTop = garland ? GARLAND_HEIGHT + MARGIN / 3 : MARGIN;
  const bodyTop = titleTop + heightOf(top);
  const width = MARGIN + columns.length * (COLUMN_WIDTH + MARGIN);
  const height = bodyTop + Math.max(...columns.map(heightOf)) + MARGIN;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(context.canvas, { width: width * scale, height: height * scale });
  context.scale(scale, scale);

  const colours = look?.colours ?? {};
  context.fillStyle = colours.tint ?? "white";
  context.fillRect(0, 0, width, height);
  if (garland) {
    const repeat = (GARLAND_HEIGHT * garland.width) / garland.height;
    for (let left = 0; left < width; left += repeat) context.drawImage(garland, left, 0, repeat, GARLAND_HEIGHT);
  }
  drawRows(context, top, MARGIN, titleTop, colours);
  for (const [place, rows] of columns.entries()) {
    drawRows(context, rows, MARGIN + place * (COLUMN_WIDTH + MARGIN), bodyTop, colours);
  }
  return context.canvas.convertToBlob();
}

/** Breaks a text into lines that each fit: between words, and within a word only if it is too long for a line. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trimEnd()) ? [word] : Array.from(word)));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

/** Returns the height of some rows, in pixels. */
function heightOf(rows: Row[]): number {
  const ofCell = ({ lines, style }: Cell) => style.above + lines.length * style.size * LINE_SPACING;
  return rows.reduce((height, row) => height + Math.max(...row.map(ofCell)), 0);
}

/** Shares rows among columns of about equal height, so that a large party's picture isn't too thin to read. */
function splitIntoColumns(rows: Row[]): Row[][] {
  const total = heightOf(rows);
  const count = Math.ceil(Math.sqrt(total / (LINES_IN_ONE_COLUMN * LEAD.size * LINE_SPACING)));
  let column: Row[] = [];
  const columns = [column];
  for (const row of rows) {
    const endsWithHeading = column.at(-1)?.[0]?.style === HEADING;
    if (heightOf(column) >= total / count && !endsWithHeading) {
      column = [];
      columns.push(column);
    }
    column.push(row);
  }
  return columns;
}

/** Draws rows one below another, from the point (`left`, `top`). */
function drawRows(
  context: OffscreenCanvasRenderingContext2D,
  rows: Row[],
  left: number,
  top: number,
  colours: Look["colours"],
): void {
  let rowTop = top;
  for (const row of rows) {
    for (const { lines, style, left: indent } of row) {
      context.font = style.font;
      context.fillStyle = colours[style.role] ?? "black";
      for (const [place, line] of lines.entries()) {
        context.fillText(line, left + indent, rowTop + style.above + style.size * (1 + place * LINE_SPACING));
      }
    }
    rowTop += heightOf([row]);
  }
}

/** Returns the decoded image at an address, or null if there is no address. */
async function loadImage(url: string | undefined): Promise<HTMLImageElement | null> {
  if (!url) return null;
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}
