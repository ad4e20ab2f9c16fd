// Holds the host's files in memory and in IndexedDB, each under an id. A draft has only the ids, so it stays small.
import { createStore, del, get, set } from "idb-keyval";
import type { Draft, FileValue, Value } from "../python/protocol";
import { STORAGE_PREFIX } from "./local-storage";

/** The bytes of each file, by id, as IndexedDB holds them. */
export type StoredFiles = Record<string, ArrayBuffer>;

const KEY = "files";
const TRIES = 4;
const BETWEEN_TRIES_MS = 300;
const database = createStore(STORAGE_PREFIX, "party-2");
const heldFiles = new Map<string, Blob>();

/** Returns a random id, for a file, a row or a household. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Returns whether a field's value is a file. */
export function isFile(value: Value | null | undefined): value is FileValue {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns whether a field's value is only the name of a file, which the host must choose again. */
export function isMissingFile(value: Value | null | undefined): boolean {
  return isFile(value) && !value.id;
}

/**
 * Copies a file into memory, since the one on disk may change, and returns its name and its new id. It copies at most
 * one byte more than `mostBytes`, which is enough for Python to refuse it as too large.
 */
export async function holdFile(file: File, mostBytes = 0): Promise<Required<FileValue>> {
  const bytes = await file.slice(0, mostBytes + 1).arrayBuffer();
  return { name: file.name, id: holdBlob(newId(), new Blob([bytes])) };
}

/** Keeps a file's contents in memory under this id, and returns the id. */
export function holdBlob(id: string, file: Blob): string {
  heldFiles.set(id, file);
  return id;
}

/** Returns the contents of the host's file with this id, from memory or from the device, or undefined if it is gone. */
export async function findFile(id: string): Promise<Blob | undefined> {
  // Another tab may be storing it at this moment.
  for (let tries = 0; tries < TRIES && !heldFiles.has(id); tries++) {
    if (tries) await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
    await restoreFiles().catch(() => undefined); // This fails on a device that stores nothing.
  }
  return heldFiles.get(id);
}

/** Reads every file that the device has stored into memory. */
async function restoreFiles(): Promise<void> {
  const stored = (await get<StoredFiles>(KEY, database)) ?? {};
  for (const [id, data] of Object.entries(stored)) heldFiles.set(id, new Blob([data]));
}

/** Returns the id of every file that these drafts refer to. */
export function fileIdsIn(drafts: (Draft | null)[]): string[] {
  const files = drafts.flatMap((draft) => Object.values(draft?.values ?? {})).filter(isFile);
  return files.flatMap(({ id }) => (id ? [id] : []));
}

/** Stores the files with these ids on the device, in place of all that it had. */
export async function storeFiles(ids: string[]): Promise<void> {
  const stored: StoredFiles = {};
  for (const id of ids) {
    const file = await findFile(id);
    if (file) stored[id] = await file.arrayBuffer();
  }
  await (ids.length ? set(KEY, stored, database) : del(KEY, database));
}
