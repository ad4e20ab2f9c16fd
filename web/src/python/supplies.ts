// Gets what Python wants and can't get for itself: a file's bytes, a workbook's cells and a picture's pixels.
import { description } from "../description";
import { fileWith } from "../party/files";
import { Process, TimedOut } from "./process";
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
  const reader = await Process.start("workbooks");
  const about = await reader
    .run((python) => python.readWorkbook(workbook, workbookMemory), workbookSeconds * SLOWER_THAN_NATIVE)
    .catch((failure: unknown) => JSON.stringify(failure instanceof TimedOut ? "slow" : "gave-up"));
  reader.stop();
  return { about, data: [] };
}

/** Upright, and scaled down. A photo also comes as a JPEG. */
async function pixelsOf(file: Blob, isPhoto: boolean): Promise<Supply> {
  const { logoPixels, logoSide, logoQuality } = description.value.limits;
  const size = await sizeOf(file);
  if (size[0] * size[1] > logoPixels) return { about: JSON.stringify(size), data: [new ArrayBuffer(0)] };
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, logoSide / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const { width, height } = canvas;
  const pen = canvas.getContext("2d");
  if (!pen) return NOTHING;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const data = [pen.getImageData(0, 0, width, height).data.buffer];
  if (isPhoto)
    data.push(await (await canvas.convertToBlob({ type: "image/jpeg", quality: logoQuality })).arrayBuffer());
  return { about: JSON.stringify([width, height]), data };
}

/** An image that is loaded but never shown is not decoded, so this is safe at any size. */
async function sizeOf(file: Blob): Promise<[number, number]> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
  return [image.naturalWidth, image.naturalHeight];
}
