// Keeps the party on this device. docs/page.md has the format, whose version is in its key.
import type { Draft } from "../python/protocol";
import { idsIn, keepFiles } from "./files";
import { areValues, isRecord } from "./shape";

const KEY = "printkit-party-1";

export interface Kept {
  draft: Draft | null;
  /** The party that a link or a party file took the place of. */
  earlier: Draft | null;
}

let filesKept: Promise<void> = Promise.resolve();

export function restore(): Kept {
  try {
    const { draft, earlier } = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
    return { draft: isDraft(draft) ? draft : null, earlier: isDraft(earlier) ? earlier : null };
  } catch {
    return { draft: null, earlier: null };
  }
}

/** Fails if the device is full, or keeps nothing. */
export async function keep(kept: Kept): Promise<void> {
  const ids = ({ draft, earlier }: Kept) => idsIn([draft, earlier]);
  if (ids(kept).join() !== ids(restore()).join()) {
    filesKept = filesKept.catch(() => undefined).then(() => keepFiles(ids(kept)));
  }
  if (kept.draft || kept.earlier) localStorage.setItem(KEY, JSON.stringify(kept));
  else localStorage.removeItem(KEY);
  await filesKept;
}

function isDraft(draft: unknown): draft is Draft {
  return isRecord(draft) && areValues(draft.values) && isRecord(draft.amendments);
}
