// The record that the device keeps. docs/page.md has the formats.

/** Other sites may share the origin, so every key has the page's own folder in it. */
export const HOME = `printkit:${new URL(".", location.href).pathname}`;
const KEY = `${HOME}:party-2`;
export const FORMAT_1_KEY = "printkit-party-1";

/** As it was stored, unchecked. */
export function readRecord(key = KEY): { draft?: { values?: Record<string, unknown> } | null; earlier?: unknown } {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function writeRecord(record: object | null, key = KEY): void {
  if (record) localStorage.setItem(key, JSON.stringify(record));
  else localStorage.removeItem(key);
}

export function isPartyStorageEvent({ key }: StorageEvent): boolean {
  return key === null || key === KEY;
}
