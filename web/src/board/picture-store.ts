// Keeps the pictures of the game's gifts in IndexedDB. They are a stored format.
// The page's bundle has this module too, so that "Start again" can clear them without loading the board.
import { clear, createStore, del, entries, setMany } from "idb-keyval";
import { STORAGE_PREFIX } from "../party/local-storage";

/** One gift's picture, as two JPEG files. */
export interface StoredPicture {
  /** When it was added, in milliseconds since 1970, which tells it from the picture that it replaced. */
  addedAt: number;
  small: ArrayBuffer;
  large: ArrayBuffer;
}
/** Pictures, each with the key of its gift. */
export type PictureEntries = [string, StoredPicture][];

const NAME = `${STORAGE_PREFIX}:pictures-1`;
const database = createStore(NAME, "pictures");

/** Returns every stored picture, or none if the browser blocks storage. */
export function storedPictures(): Promise<PictureEntries> {
  return entries<string, StoredPicture>(database).catch(() => []);
}

/** Stores these pictures beside any others. Rejects if the device is full, or blocks storage. */
export function storePictures(pictures: PictureEntries): Promise<void> {
  return setMany(pictures, database).then(announceChange);
}

/** Deletes the picture of the gift with this key. */
export function deletePicture(key: string): Promise<void> {
  return del(key, database).then(announceChange);
}

/** Deletes every picture, and returns what they were. */
export async function clearPictures(): Promise<PictureEntries> {
  const pictures = await storedPictures();
  if (pictures.length) await clear(database).then(announceChange);
  return pictures;
}

/** Calls `listener` whenever this tab or another has changed the stored pictures. */
export function onPicturesChange(listener: () => void): void {
  new BroadcastChannel(NAME).onmessage = listener;
}

/** Tells every listener, in every tab, that the stored pictures have changed. */
function announceChange(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}
