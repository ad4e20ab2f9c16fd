// Tells whether an earlier party is a copy of the present one, as it is after the host saves a party and opens it.
import type { Draft } from "../python/protocol";
import { withoutContacts } from "./contacts";
import { isFile } from "./files";

/**
 * Returns whether two drafts are versions of one party.
 *
 * A file or a link carries no id, and may have been edited since. So this goes by the guests if both drafts have
 * some, and otherwise by the title or the settings.
 */
export function isSameParty(first: Draft, second: Draft): boolean {
  const [firstNames, secondNames] = [namesIn(first), namesIn(second)];
  if (firstNames.size && secondNames.size) {
    const shared = [...firstNames].filter((name) => secondNames.has(name));
    return shared.length > Math.min(firstNames.size, secondNames.size) / 2;
  }
  const hasSameTitle = !!first.values.title && first.values.title === second.values.title;
  return hasSameTitle || includesSettingsOf(first, second) || includesSettingsOf(second, first);
}

/** Returns the names on a draft's list, in lower case and without contacts. Removed and nameless rows are left out. */
function namesIn({ rows }: Draft): Set<string> {
  return new Set(
    rows
      .filter(({ removed }) => !removed)
      .map(({ name }) => withoutContacts(name).trim().toLowerCase())
      .filter(Boolean),
  );
}

/**
 * Returns whether `other` has some settings, and `party` has all of them with the same values. The language and files
 * don't count. `party` may have more, since saving spells out some settings that the host left alone.
 */
function includesSettingsOf(party: Draft, other: Draft): boolean {
  const settings = Object.entries(other.values).filter(([id, value]) => id !== "language" && !isFile(value));
  const isShared = ([id, value]: [string, unknown]) => JSON.stringify(party.values[id]) === JSON.stringify(value);
  return settings.length > 0 && settings.every(isShared);
}
