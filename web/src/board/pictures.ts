// The pictures of the gifts in play: adding and removing them, and which one is shown large.
import { computed, effect, signal, untracked } from "@preact/signals";
import { roomView } from "./game";
import { deletePicture, onPicturesChange, storedPictures, storePictures } from "./picture-store";
import type { BoardWord, Gift } from "./protocol";
import type { PictureUrls } from "./room-messages";
import { shrink } from "./shrinking";

const ENLARGED_MS = 6000;

/** The device's pictures, by their gifts' keys. Those of gifts that Undo has put back in the pile are here too. */
const loaded = signal(new Map<string, PictureUrls & { addedAt: number }>());
const stealView = computed(() => (roomView.value?.kind === "steal" ? roomView.value : null));
const giftKeys = computed(() => keysOf(stealView.value?.gifts ?? []));
let enlargedTimer = 0;

/** The picture of each gift that is out of the pile, or null where it has none or is still wrapped. */
export const giftPictures = computed(() =>
  giftKeys.value.map((key, gift): PictureUrls | null => {
    const picture = stealView.value?.gifts[gift]?.isWrapped ? undefined : loaded.value.get(key);
    return picture ? { small: picture.small, large: picture.large } : null;
  }),
);
/** The gift whose picture is shown large for the moment, on both screens. */
export const enlarged = signal<number | null>(null);

/** Shows a gift's picture large for a few seconds, if it has one. null puts away whichever is showing. */
export function enlarge(gift: number | null): void {
  clearTimeout(enlargedTimer);
  enlarged.value = gift !== null && giftPictures.value[gift] ? gift : null;
  if (enlarged.value !== null) enlargedTimer = setTimeout(() => enlarge(null), ENLARGED_MS);
}

/** Loads the device's pictures and follows their changes, and enlarges each gift's as it is opened. Call it once. */
export function watchPictures(): void {
  onPicturesChange(() => void load());
  // These are computed so that a new screen of the same move leaves the enlarged picture alone.
  const news = computed(() => stealView.value?.news);
  const opened = computed(() => stealView.value?.opened ?? null);
  effect(() => {
    const gift = news.value ? opened.value : null;
    untracked(() => enlarge(gift));
  });
  void load();
}

/** Makes an image file a gift's picture. Returns null, or else the key of the words that say why it couldn't. */
export async function addPicture(gift: number, file: Blob): Promise<BoardWord | null> {
  const key = giftKeys.value[gift];
  if (key === undefined || stealView.value?.gifts[gift]?.isWrapped) return "picture-needs-gift";
  const picture = await shrink(file);
  if (typeof picture === "string") return picture;
  if (!stealView.value) return null; // The game was cleared meanwhile, and nothing of it may stay.
  try {
    await storePictures([[key, picture]]);
  } catch {
    return "picture-not-kept";
  }
  await load();
  enlarge(giftKeys.value.indexOf(key));
  return null;
}

/** Deletes a gift's picture from the device. */
export function removePicture(gift: number): void {
  deletePicture(giftKeys.value[gift] ?? "").catch(console.warn);
}

/**
 * Returns the key of each gift's picture: a remote gift's label, or else its count among the gifts from the room. A
 * gift's number wouldn't do, since after an Undo another remote gift may be opened under the same number.
 */
function keysOf(gifts: Gift[]): string[] {
  let fromTheRoom = 0;
  return gifts.map(({ label }) => label || String(++fromTheRoom));
}

/** Reads the stored pictures into `loaded`. One that hasn't changed keeps its addresses, so that it doesn't flicker. */
async function load(): Promise<void> {
  const stored = await storedPictures();
  const urlOf = (jpeg: ArrayBuffer) => URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
  const before = loaded.value;
  loaded.value = new Map(
    stored.map(([key, { addedAt, small, large }]) => {
      const known = before.get(key);
      return [key, known?.addedAt === addedAt ? known : { addedAt, small: urlOf(small), large: urlOf(large) }];
    }),
  );
  for (const [key, picture] of before) {
    if (loaded.value.get(key) === picture) continue;
    URL.revokeObjectURL(picture.small);
    URL.revokeObjectURL(picture.large);
  }
}
