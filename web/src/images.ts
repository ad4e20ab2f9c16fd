// Decodes image files. The board's bundle has this module too, so it must hold no state.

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

/**
 * Draws an image on a new canvas, upright and scaled down to at most `longestSide` pixels, and returns the canvas's
 * context. A canvas has only the pixels, and none of the file's metadata.
 */
export async function drawWithin(image: Blob, longestSide: number): Promise<OffscreenCanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(image);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const context = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height)).getContext("2d");
  if (!context) throw new Error("no canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context;
}
