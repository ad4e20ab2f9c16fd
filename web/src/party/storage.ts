// The record that the device keeps. docs/page.md has the format, whose version is in its key.
const KEY = "printkit-party-1";

/** As it was stored, unchecked. */
export function stored(): { draft?: { values?: Record<string, unknown> } | null; earlier?: unknown } {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function store(record: object | null): void {
  if (record) localStorage.setItem(KEY, JSON.stringify(record));
  else localStorage.removeItem(KEY);
}
