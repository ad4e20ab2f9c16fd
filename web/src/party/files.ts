// The host's files, each under an id, so that a draft can stay small and plain.
import { createStore, del, get, set } from "idb-keyval";
import type { Draft, FileValue, Value } from "../python/protocol";

type Stored = Record<string, ArrayBuffer>;

const KEY = "files";
const database = createStore("printkit", "party-1");
const held = new Map<string, Blob>();

// Where the device keeps nothing, the party is said not to be kept once there is a file to keep.
const restored = Promise.resolve()
  .then(() => get<Stored>(KEY, database))
  .then((stored = {}) => Object.entries(stored).map(([id, data]) => held.set(id, new Blob([data]))))
  .catch(() => undefined);

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function isFile(value: Value | null | undefined): value is FileValue {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy, since the file on the disk may change. One byte past the limit is enough for Python to refuse it. */
export async function hold(file: File, mostBytes = 0): Promise<Required<FileValue>> {
  const id = newId();
  held.set(id, new Blob([await file.slice(0, mostBytes + 1).arrayBuffer()]));
  return { name: file.name, id };
}

export async function fileWith(id: string): Promise<Blob | undefined> {
  await restored;
  return held.get(id);
}

export function idsIn(drafts: (Draft | null)[]): string[] {
  return drafts.flatMap((draft) =>
    Object.values(draft?.values ?? {}).flatMap((each) => (isFile(each) && each.id) || []),
  );
}

/** In place of any that the device had. */
export async function keepFiles(ids: string[]): Promise<void> {
  const stored: Stored = {};
  for (const id of ids) {
    const file = await fileWith(id);
    if (file) stored[id] = await file.arrayBuffer();
  }
  await (ids.length ? set(KEY, stored, database) : del(KEY, database));
}
