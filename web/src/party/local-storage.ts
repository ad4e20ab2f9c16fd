// Reads and writes the record of the parties in localStorage.

/** The prefix of all our storage keys. Other sites may share the origin, so it has the page's own folder in it. */
export const STORAGE_PREFIX = `printkit:${new URL(".", location.href).pathname}`;
const KEY = `${STORAGE_PREFIX}:party-2`;
export const FORMAT_1_KEY = "printkit-party-1";

/** Returns the JSON record under a localStorage key, unchecked, or an empty object if it can't be read. */
export function readRecord(key = KEY): { draft?: { values?: Record<string, unknown> } | null; earlier?: unknown } {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? "{}") as object) };
  } catch {
    return {};
  }
}

/** Stores a record as JSON under a localStorage key, or removes it if null. Throws if the device refuses. */
export function writeRecord(record: object | null, key = KEY): void {
  if (record) localStorage.setItem(key, JSON.stringify(record));
  else localStorage.removeItem(key);
}

/** Returns whether another tab's change to localStorage affects the stored parties, as clearing it all does. */
export function isPartyStorageEvent({ key }: StorageEvent): boolean {
  return key === null || key === KEY;
}
