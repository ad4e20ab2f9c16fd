// Moves what format 1 left on the device into format 2. A guest list becomes a proposal, with its ticks and names.
import { createStore, get, promisifyRequest } from "idb-keyval";
import { withoutMetadata } from "../logo";
import type { Draft, Review } from "../python/protocol";
import { asList, draftFromValues, hasProposal } from "./drafts";
import { holdBlob, isFile, type StoredFiles } from "./files";
import { FORMAT_1_KEY, readRecord, writeRecord } from "./local-storage";
import { loadParties, storeParties, type StoredParties } from "./persistence";
import { areValues, isRecord } from "./type-guards";

const FORMAT_1_DATABASE = "printkit";

/**
 * Returns the parties stored on this device, after moving any in format 1 into format 2. Format 1 is deleted only once
 * format 2 holds all of it.
 */
export async function loadAndMigrateParties(): Promise<StoredParties> {
  const { draft, earlier } = readRecord(FORMAT_1_KEY);
  const oldDraft = toFormat2(draft);
  const oldEarlier = Array.isArray(earlier) ? earlier.map(toFormat2) : [];
  const oldParties = [oldDraft, ...oldEarlier].filter((party) => party !== null);
  const stored = loadParties();
  if (!oldParties.length) return stored;
  const current = stored.draft ?? oldDraft;
  const merged = { draft: current, earlier: [...oldParties.filter((party) => party !== current), ...stored.earlier] };
  try {
    await holdFormat1Files(oldParties);
    await storeParties(merged);
    writeRecord(null, FORMAT_1_KEY);
    // This isn't awaited, since it can't finish while another tab has the database open.
    promisifyRequest(indexedDB.deleteDatabase(FORMAT_1_DATABASE)).catch(console.warn);
  } catch (failure) {
    console.warn(failure); // The party still opens, and the next visit tries again.
  }
  return merged;
}

/** Converts a party stored in format 1 to a draft, or returns null if it is missing or damaged. */
function toFormat2(party: unknown): Draft | null {
  if (!isRecord(party) || !areValues(party.values) || !isRecord(party.amendments)) return null;
  // Format 1's names were the lines of a text box, where an empty line was nobody.
  const next = draftFromValues({ ...party.values, names: asList(party.values.names).filter((name) => name.trim()) });
  const amendments = party.amendments as Review["amendments"];
  return hasProposal(next) ? { ...next, review: { ...next.review, amendments } } : next;
}

/** Reads the files that format 1 stored into memory, removing the metadata from these parties' logos. */
async function holdFormat1Files(parties: Draft[]): Promise<void> {
  const inOldStore = createStore(FORMAT_1_DATABASE, "party-1");
  const files = (await get<StoredFiles>("files", inOldStore)) ?? {};
  await inOldStore("readonly", ({ transaction }) => transaction.db.close());
  const logos = parties.map(({ values }) => values.logo).filter(isFile);
  for (const [id, data] of Object.entries(files)) {
    const file = new Blob([data]);
    const isLogo = logos.some((logo) => logo.id === id);
    holdBlob(id, isLogo ? await withoutMetadata(file) : file);
  }
}
