// Moves what format 1 left on the device into format 2. A guest list becomes a proposal, with its ticks and names.
import { createStore, get, promisifyRequest } from "idb-keyval";
import { withoutMetadata } from "../pictures";
import type { Draft, Review } from "../python/protocol";
import { storeParties, loadParties, type StoredParties } from "./persistence";
import { draftFromValues, hasProposal, asList } from "./drafts";
import { holdBlob, isFile, type StoredFiles } from "./files";
import { areValues, isRecord } from "./type-guards";
import { FORMAT_1_KEY, writeRecord, readRecord } from "./storage";

const FORMAT_1_DATABASE = "printkit";

/** Format 1 goes only once format 2 holds all of it. */
export async function loadAndMigrateParties(): Promise<StoredParties> {
  const { draft, earlier } = readRecord(FORMAT_1_KEY);
  const [first = null, ...rest] = [draft, ...(Array.isArray(earlier) ? (earlier as unknown[]) : [])].map(toFormat2);
  const parties = [first, ...rest].filter((each) => each !== null);
  const now = loadParties();
  if (!parties.length) return now;
  const kept = {
    draft: now.draft ?? first,
    earlier: [...parties.filter((each) => now.draft !== null || each !== first), ...now.earlier],
  };
  try {
    await holdFormat1Files(parties);
    await storeParties(kept);
    writeRecord(null, FORMAT_1_KEY);
    // It waits for every tab that has it open, which this visit needn't.
    promisifyRequest(indexedDB.deleteDatabase(FORMAT_1_DATABASE)).catch(console.warn);
  } catch (failure) {
    console.warn(failure); // the party still opens, and the next visit tries again
  }
  return kept;
}

function toFormat2(party: unknown): Draft | null {
  if (!isRecord(party) || !areValues(party.values) || !isRecord(party.amendments)) return null;
  // Its names were the lines of a box, where an empty one was nobody.
  const next = draftFromValues({ ...party.values, names: asList(party.values.names).filter((name) => name.trim()) });
  const amendments = party.amendments as Review["amendments"];
  return hasProposal(next) ? { ...next, review: { ...next.review, amendments } } : next;
}

async function holdFormat1Files(parties: Draft[]): Promise<void> {
  const inOldStore = createStore(FORMAT_1_DATABASE, "party-1");
  const files = (await get<StoredFiles>("files", inOldStore)) ?? {};
  await inOldStore("readonly", ({ transaction }) => transaction.db.close());
  const logos = parties.map(({ values }) => isFile(values.logo) && values.logo.id);
  for (const [id, data] of Object.entries(files)) {
    const file = new Blob([data]);
    holdBlob(id, logos.includes(id) ? await withoutMetadata(file) : file);
  }
}
