// Decodes the host's logo on a canvas, which keeps its pixels and drops its metadata.
import { description } from "./description";
import { drawWithin, imageSize } from "./images";

export { imageSize };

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
export function drawScaled(file: Blob): Promise<OffscreenCanvasRenderingContext2D> {
  return drawWithin(file, description.value.limits.logoSide);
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
