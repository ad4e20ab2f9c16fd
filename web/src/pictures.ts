// Decodes the host's logo on a canvas, which keeps its pixels and nothing else.
import { description } from "./description";

const JPEG_START = 0xff;

/** With no place, time or camera in it, and so fit to keep or to send. One that can't be read comes back empty. */
export async function withoutMetadata(file: Blob): Promise<Blob> {
  try {
    if (isTooLarge(await sizeOf(file))) return new Blob();
    const { canvas } = await drawn(file);
    const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
    return await (first === JPEG_START ? asJpeg(canvas) : canvas.convertToBlob());
  } catch {
    return new Blob();
  }
}

/** Upright, and scaled down. */
export async function drawn(file: Blob): Promise<OffscreenCanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, description.value.limits.logoSide / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const pen = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height)).getContext("2d");
  if (!pen) throw new Error("no canvas");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
  bitmap.close();
  return pen;
}

export function asJpeg(canvas: OffscreenCanvas): Promise<Blob> {
  return canvas.convertToBlob({ type: "image/jpeg", quality: description.value.limits.logoQuality });
}

export function isTooLarge([width, height]: [number, number]): boolean {
  const { logoPixels, logoPixelsASide } = description.value.limits;
  return width * height > logoPixels || Math.max(width, height) > logoPixelsASide;
}

/** An image that is loaded but never shown is not decoded, so this is safe at any size. */
export async function sizeOf(file: Blob): Promise<[number, number]> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
  return [image.naturalWidth, image.naturalHeight];
}
