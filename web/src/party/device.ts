// Keeps the party on this device.
import type { Draft } from "../python/protocol";
import { idsIn, keepFiles } from "./files";
import { areValues, isRecord } from "./shape";
import { store, stored } from "./storage";

export interface Kept {
  draft: Draft | null;
  /** The parties that a link or a party file took the place of, the latest first. */
  earlier: Draft[];
}

let filesKept: Promise<void> = Promise.resolve();

export function restore(): Kept {
  const { draft, earlier } = stored();
  return { draft: isDraft(draft) ? draft : null, earlier: Array.isArray(earlier) ? earlier.filter(isDraft) : [] };
}

/** Fails if the device is full, or keeps nothing. */
export async function keep(kept: Kept): Promise<void> {
  const ids = ({ draft, earlier }: Kept) => idsIn([draft, ...earlier]);
  if (ids(kept).join() !== ids(restore()).join()) {
    filesKept = filesKept.catch(() => undefined).then(() => keepFiles(ids(kept)));
  }
  store(kept.draft || kept.earlier.length ? kept : null);
  await filesKept;
}

function isDraft(draft: unknown): draft is Draft {
  return isRecord(draft) && areValues(draft.values) && isRecord(draft.amendments);
}
