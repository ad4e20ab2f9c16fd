// Gets what Python wants and can't get for itself: a file's bytes, a workbook's cells and a picture's pixels.
import { description } from "../description";
import { asJpeg, drawScaled, imageSize, isTooLarge } from "../logo";
import { findFile } from "../party/files";
import { loadSiteFile } from "../site-files";
import { downloadPython, Process, TimedOut } from "./process";
import type { Wanted } from "./protocol";
import type { Supply } from "./worker";

const NOTHING: Supply = { about: "null", data: [] };
/** How many times as long Python may take in a browser as in a terminal. */
const BROWSER_SLOWDOWN = 3;

/** Returns what Python wants of one of the host's files, or NOTHING if the file is lost or its picture won't decode. */
export async function supply({ kind, name }: Wanted): Promise<Supply> {
  const file = await findFile(name);
  if (!file) return NOTHING;
  if (kind === "file") return { about: "true", data: [await file.arrayBuffer()] };
  return kind === "sheets" ? readSheets(file) : readPixels(file, kind === "photo").catch(() => NOTHING);
}

/** Reads a workbook's cells in a second Python, which is thrown away afterwards. A failure gives the fault's name. */
async function readSheets(workbook: Blob): Promise<Supply> {
  const { workbookMemory, workbookSeconds } = description.value.limits;
  const pack = loadSiteFile("workbooks.xz");
  const reader = await Process.start(pack.then(downloadPython));
  await reader.unpack(pack);
  const about = await reader
    .run((python) => python.readWorkbook(workbook, workbookMemory), workbookSeconds * BROWSER_SLOWDOWN)
    .catch((failure: unknown) => JSON.stringify(failure instanceof TimedOut ? "slow" : "gave-up"));
  reader.stop();
  return { about, data: [] };
}

/** Decodes a picture into its size and RGBA pixels, and a photo into a JPEG too. One that is too large has no pixels. */
async function readPixels(file: Blob, isPhoto: boolean): Promise<Supply> {
  const size = await imageSize(file);
  if (isTooLarge(size)) return { about: JSON.stringify(size), data: [new ArrayBuffer(0)] };
  const pen = await drawScaled(file);
  const { width, height } = pen.canvas;
  const data = [pen.getImageData(0, 0, width, height).data.buffer];
  if (isPhoto) data.push(await (await asJpeg(pen.canvas)).arrayBuffer());
  return { about: JSON.stringify([width, height]), data };
}
