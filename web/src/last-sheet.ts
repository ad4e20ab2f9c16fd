// Keeps a picture of the party's first sheet on the device, to show on the next visit while Python starts. A picture is
// filed under a digest of all that it was drawn from, so it can't be found for another party or another release.
import { computed, effect, signal } from "@preact/signals";
import type { PDFDocumentProxy } from "pdfjs-dist";
import type { Kit } from "./kit-updates";
import { browsersCountry, browsersLanguage, browsersZone } from "./language";
import { rowWithoutContacts } from "./party/contacts";
import { STORAGE_PREFIX } from "./party/local-storage";
import { draft, isUntouched } from "./party/state";
import { discardCanvas, renderPage } from "./pdfjs";
import { preview } from "./preview-state";
import type { Draft } from "./python/protocol";
import { PAGE_URL, RELEASE } from "./site-files";

const CACHE = `${STORAGE_PREFIX}:last-sheets`;
const WIDTH_PX = 1200;
const JPEG_QUALITY = 0.85;
/** A picture is taken only after this long without a change, so that taking it never slows the host's typing. */
const PAUSE_MS = 700;

/** The pictures that the device had when the page opened, as object URLs by kind, and the party that they show. */
const found = signal<{ party: Draft; urls: Map<string, string> } | null>(null);
let queue: Promise<unknown> = Promise.resolve();

/**
 * The URL of a picture of the first sheet of what the draft previews, which is the kit or the invitation. It is null if
 * the device had none, and from the host's first change on. It is only ever shown, and never printed or sent.
 */
export const lastSheet = computed(() => {
  if (!found.value || !drawsTheSame(found.value.party, draft.value)) return null;
  return found.value.urls.get(kindOf(draft.value)) ?? null;
});

/**
 * Looks for the current party's pictures, and resolves once `lastSheet` has any. From then on, it stores a picture of
 * each new preview, and deletes the pictures whenever the party changes or is cleared. Call it once.
 */
export async function keepLastSheets(): Promise<void> {
  if (!isSecureContext || !("caches" in self)) return;
  const search = enqueue(findPictures);
  let lastParty: Draft | undefined;
  draft.subscribe((party) => {
    if (!lastParty || !drawsTheSame(lastParty, party)) void enqueue(deleteOtherPictures);
    lastParty = party;
  });
  effect(() => {
    const shown = preview.value;
    if (!shown || shown.of.summary.secretSheets.includes(1)) return;
    const timer = setTimeout(() => void storePicture(shown).catch(console.warn), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  await search;
}

/** Runs a task on the device's pictures after those before it. A failure is ignored, since the page works without the pictures. */
function enqueue(task: () => Promise<void>): Promise<unknown> {
  queue = queue.then(task).catch(() => undefined);
  return queue;
}

/** Reads the current party's pictures from the device into `found`. */
async function findPictures(): Promise<void> {
  const party = draft.value;
  const folder = await folderOf(party);
  const urls = new Map<string, string>();
  const find = async (kind: string) => {
    const picture = await caches.match(folder + kind, { cacheName: CACHE });
    if (picture) urls.set(kind, URL.createObjectURL(await picture.blob()));
  };
  await Promise.all(["kit", "invitation"].map(find));
  found.value = { party, urls };
}

/** Stores a picture of a preview's first sheet, unless the party has changed by then or the host has set nothing. */
async function storePicture({ of: { draft: party }, pdf }: { of: Kit; pdf: PDFDocumentProxy }): Promise<void> {
  const isWanted = () => !isUntouched.value && drawsTheSame(party, draft.value);
  const address = (await folderOf(party)) + kindOf(party);
  if (!isWanted() || (await caches.match(address, { cacheName: CACHE }))) return;
  const canvas = await renderPage(pdf, 1, WIDTH_PX);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  discardCanvas(canvas);
  await enqueue(async () => {
    if (picture && isWanted()) await (await caches.open(CACHE)).put(address, new Response(picture));
  });
}

/** Deletes the pictures unless they are all the current party's, as they are if another tab has just stored them. */
async function deleteOtherPictures(): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const folder = await folderOf(draft.value);
  const stored = await (await caches.open(CACHE)).keys();
  if (!stored.length || stored.some(({ url }) => !url.startsWith(folder))) await caches.delete(CACHE);
}

/** Returns the made-up address under which a party's pictures are filed. Nothing is ever fetched from it. */
async function folderOf({ values, rows, draw }: Draft): Promise<string> {
  // The device keeps no guest's contact, and the rows get new ids whenever a link is opened.
  const people = rows.map((row) => ({ ...rowWithoutContacts(row), id: "" }));
  const locale = [browsersLanguage, browsersCountry, browsersZone];
  const drawnFrom = JSON.stringify([RELEASE, ...locale, values, people, draw?.file]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(drawnFrom));
  return `${PAGE_URL}last-sheets/${new Uint32Array(digest).join("-")}/`;
}

/** Returns whether two drafts have the very same settings, people and draw. An edit always replaces what it changes. */
function drawsTheSame(first: Draft, second: Draft): boolean {
  return first.values === second.values && first.rows === second.rows && first.draw?.file === second.draw?.file;
}

/** Returns the name of what a draft previews. */
function kindOf({ showsInvitation }: Draft): string {
  return showsInvitation ? "invitation" : "kit";
}
