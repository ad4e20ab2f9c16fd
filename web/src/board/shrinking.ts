// Turns a photo into the two small JPEGs that are kept of it, which have none of its metadata.
import { drawWithin, imageSize } from "../images";
import type { StoredPicture } from "./picture-store";

const MOST_BYTES = 40_000_000;
/** This allows a phone's 50-megapixel photo. Decoding takes four bytes of memory for each pixel. */
const MOST_PIXELS = 64_000_000;
const LARGE_SIDE = 1000;
const SMALL_SIDE = 320;
const JPEG_QUALITY = 0.8;

/** Returns a picture to store for an image file, or else the key of the words that say what is wrong with the file. */
export async function shrink(file: Blob): Promise<StoredPicture | "picture-too-large" | "picture-unreadable"> {
  if (file.size > MOST_BYTES) return "picture-too-large";
  try {
    const [width, height] = await imageSize(file);
    if (width * height > MOST_PIXELS) return "picture-too-large";
    const large = await asJpegWithin(file, LARGE_SIDE);
    const small = await asJpegWithin(large, SMALL_SIDE);
    return { addedAt: Date.now(), small: await small.arrayBuffer(), large: await large.arrayBuffer() };
  } catch {
    return "picture-unreadable";
  }
}

/** Returns an image as a JPEG of at most `longestSide` pixels. Transparent parts become white, and not black. */
async function asJpegWithin(image: Blob, longestSide: number): Promise<Blob> {
  const context = await drawWithin(image, longestSide);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, longestSide, longestSide);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
}
