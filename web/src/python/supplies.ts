// Gets what Python wants and can't get for itself: a file's bytes, a workbook's cells and a picture's pixels.
import { description } from "../description";
import { download } from "../downloads";
import { fileWith } from "../party/files";
import { asJpeg, drawn, isTooLarge, sizeOf } from "../pictures";
import { downloadPython, Process, TimedOut } from "./process";
import type { Supply, Wanted } from "./protocol";

const NOTHING: Supply = { about: "null", data: [] };
const SLOWER_THAN_NATIVE = 3;

export async function supply({ kind, name }: Wanted): Promise<Supply> {
  const file = await fileWith(name);
  if (!file) return NOTHING;
  if (kind === "file") return { about: "true", data: [await file.arrayBuffer()] };
  return kind === "sheets" ? sheetsOf(file) : pixelsOf(file, kind === "photo").catch(() => NOTHING);
}

async function sheetsOf(workbook: Blob): Promise<Supply> {
  const { workbookMemory, workbookSeconds } = description.value.limits;
  const pack = download("workbooks.xz");
  const reader = await Process.start(pack.then(downloadPython));
  await reader.unpack(pack);
  const about = await reader
    .run((python) => python.readWorkbook(workbook, workbookMemory), workbookSeconds * SLOWER_THAN_NATIVE)
    .catch((failure: unknown) => JSON.stringify(failure instanceof TimedOut ? "slow" : "gave-up"));
  reader.stop();
  return { about, data: [] };
}

/** A photo also comes as a JPEG. */
async function pixelsOf(file: Blob, isPhoto: boolean): Promise<Supply> {
  const size = await sizeOf(file);
  if (isTooLarge(size)) return { about: JSON.stringify(size), data: [new ArrayBuffer(0)] };
  const pen = await drawn(file);
  const { width, height } = pen.canvas;
  const data = [pen.getImageData(0, 0, width, height).data.buffer];
  if (isPhoto) data.push(await (await asJpeg(pen.canvas)).arrayBuffer());
  return { about: JSON.stringify([width, height]), data };
}
