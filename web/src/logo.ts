// Decodes the host's logo on a canvas, which keeps its pixels and drops its metadata.
import { description } from "./description";

const JPEG_FIRST_BYTE = 0xff;

/**
 * Returns an image re-encoded without its place, time and camera, so that it is safe to store or send. It is scaled
 * down too. An image that is too large or can't be read gives an empty blob.
 */
export async function withoutMetadata(file: Blob): Promise<Blob> {
  try {
    if (isTooLarge(await imageSize(file))) return new Blob();
    const { canvas } = await drawScaled(file);
    const [firstByte] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
    return await (firstByte === JPEG_FIRST_BYTE ? asJpeg(canvas) : canvas.convertToBlob());
  } catch {
    return new Blob();
  }
}

/** Draws an image file on a new canvas, upright and scaled down to a logo's size, and returns the canvas's context. */
export async function drawScaled(file: Blob): Promise<OffscreenCanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, description.value.limits.logoSide / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const context = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height)).getContext("2d");
  if (!context) throw new Error("no canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context;
}

/** Encodes a canvas as a JPEG, at the quality that logos are stored in. */
export function asJpeg(canvas: OffscreenCanvas): Promise<Blob> {
  return canvas.convertToBlob({ type: "image/jpeg", quality: description.value.limits.logoQuality });
}

/** Returns whether an image of this size, in pixels, is over the limits for a logo. */
export function isTooLarge([width, height]: [number, number]): boolean {
  const { logoPixels, logoPixelsASide } = description.value.limits;
  return width * height > logoPixels || Math.max(width, height) > logoPixelsASide;
}

/** Returns an image file's width and height in pixels. It isn't decoded, so this is safe however large it is. */
export async function imageSize(file: Blob): Promise<[number, number]> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
  return [image.naturalWidth, image.naturalHeight];
}
