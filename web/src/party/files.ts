// The host's files, each under an id, so that a draft can stay small and plain.
import { createStore, del, get, set } from "idb-keyval";
import type { Draft, FileValue, Value } from "../python/protocol";
import { HOME } from "./storage";

export type StoredFiles = Record<string, ArrayBuffer>;

const KEY = "files";
const TRIES = 4;
const BETWEEN_TRIES_MS = 300;
const database = createStore(HOME, "party-2");
const heldFiles = new Map<string, Blob>();

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function isFile(value: Value | null | undefined): value is FileValue {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy, since the file on the disk may change. One byte past the limit is enough for Python to refuse it. */
export async function holdFile(file: File, mostBytes = 0): Promise<Required<FileValue>> {
  return { name: file.name, id: holdBlob(newId(), new Blob([await file.slice(0, mostBytes + 1).arrayBuffer()])) };
}

export function holdBlob(id: string, file: Blob): string {
  heldFiles.set(id, file);
  return id;
}

export async function fileWith(id: string): Promise<Blob | undefined> {
  // Another tab may be storing it at this moment.
  for (let tries = 0; tries < TRIES && !heldFiles.has(id); tries++) {
    if (tries) await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
    await restoreFiles().catch(() => undefined); // a device that keeps nothing has none
  }
  return heldFiles.get(id);
}

async function restoreFiles(): Promise<void> {
  for (const [id, data] of Object.entries((await get<StoredFiles>(KEY, database)) ?? {}))
    heldFiles.set(id, new Blob([data]));
}

export function fileIdsIn(drafts: (Draft | null)[]): string[] {
  return drafts.flatMap((draft) =>
    Object.values(draft?.values ?? {}).flatMap((each) => (isFile(each) && each.id) || []),
  );
}

/** In place of any that the device had. */
export async function storeFiles(ids: string[]): Promise<void> {
  const stored: StoredFiles = {};
  for (const id of ids) {
    const file = await fileWith(id);
    if (file) stored[id] = await file.arrayBuffer();
  }
  await (ids.length ? set(KEY, stored, database) : del(KEY, database));
}
