// Moves what format 1 left on the device into format 2. A guest list becomes a proposal, with its ticks and names.
import { createStore, get, promisifyRequest } from "idb-keyval";
import { withoutMetadata } from "../pictures";
import type { Draft, Review } from "../python/protocol";
import { keep, restore, type Kept } from "./device";
import { draftOf, hasProposal, listOf } from "./drafts";
import { holdAs, isFile, type Stored } from "./files";
import { areValues, isRecord } from "./shape";
import { FORMAT_1_KEY, store, stored } from "./storage";

const DATABASE = "printkit";

/** Format 1 goes only once format 2 holds all of it. */
export async function migrated(): Promise<Kept> {
  const { draft, earlier } = stored(FORMAT_1_KEY);
  const [first = null, ...rest] = [draft, ...(Array.isArray(earlier) ? (earlier as unknown[]) : [])].map(inFormat2);
  const parties = [first, ...rest].filter((each) => each !== null);
  const now = restore();
  if (!parties.length) return now;
  const kept = {
    draft: now.draft ?? first,
    earlier: [...parties.filter((each) => now.draft !== null || each !== first), ...now.earlier],
  };
  try {
    await holdFiles(parties);
    await keep(kept);
    store(null, FORMAT_1_KEY);
    // It waits for every tab that has it open, which this visit needn't.
    promisifyRequest(indexedDB.deleteDatabase(DATABASE)).catch(console.warn);
  } catch (failure) {
    console.warn(failure); // the party still opens, and the next visit tries again
  }
  return kept;
}

function inFormat2(party: unknown): Draft | null {
  if (!isRecord(party) || !areValues(party.values) || !isRecord(party.amendments)) return null;
  // Its names were the lines of a box, where an empty one was nobody.
  const next = draftOf({ ...party.values, names: listOf(party.values.names).filter((name) => name.trim()) });
  const amendments = party.amendments as Review["amendments"];
  return hasProposal(next) ? { ...next, review: { ...next.review, amendments } } : next;
}

async function holdFiles(parties: Draft[]): Promise<void> {
  const inOldStore = createStore(DATABASE, "party-1");
  const files = (await get<Stored>("files", inOldStore)) ?? {};
  await inOldStore("readonly", ({ transaction }) => transaction.db.close());
  const logos = parties.map(({ values }) => isFile(values.logo) && values.logo.id);
  for (const [id, data] of Object.entries(files)) {
    const file = new Blob([data]);
    holdAs(id, logos.includes(id) ? await withoutMetadata(file) : file);
  }
}
