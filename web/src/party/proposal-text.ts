// Changes the text or the file of a proposal, which is a guest list that the host has yet to confirm. The host's ticks
// and spellings are stored by line number, so they must follow their lines.
import { addToGroup } from "../groups";
import type { Draft, Edit, FileValue } from "../python/protocol";
import { GUEST_LIST, guestListFieldIds, withChange } from "./drafts";
import { isMissingFile } from "./files";

/** The line number of an edit whose line has gone. Python then looks for the edit's name in the whole list. */
const NO_LINE = 0;

/**
 * Returns the draft with another unconfirmed guest list, or with none. The host's edits are kept, to be matched by
 * name. The settings for reading the old list are cleared, unless the new one is the file that the party was waiting
 * for.
 */
export function withList(from: Draft, list: string | FileValue | null): Draft {
  if (list && isMissingFile(from.values[GUEST_LIST])) return withChange(from, { [GUEST_LIST]: list });
  const cleared = Object.fromEntries(guestListFieldIds().map((id) => [id, null]));
  const edits = moveEdits(from, () => NO_LINE);
  return {
    ...withChange(from, { ...cleared, [GUEST_LIST]: list }),
    review: Object.keys(edits).length ? { edits } : {},
  };
}

/** Returns the draft without its unconfirmed guest list, the settings for reading it, or the host's edits to it. */
export function withoutList(from: Draft): Draft {
  return { ...withList(from, null), review: {} };
}

/**
 * Returns the draft with `text` as its pasted guest list, and the host's edits moved to their lines' new numbers.
 * `isRewritten` is true if more than one line was replaced, as by a paste, or if the text was emptied.
 */
export function withRetypedList(from: Draft, text: string): { party: Draft; isRewritten: boolean } {
  if (!text) return { party: withList(from, null), isRewritten: true };
  const oldText = from.values[GUEST_LIST];
  if (typeof oldText !== "string") return { party: withList(from, text), isRewritten: false };

  const oldLines = oldText.split("\n");
  const newLines = text.split("\n");
  const sameAtTop = commonPrefixLength(oldLines, newLines);
  const sameAtFoot = commonPrefixLength(oldLines.slice(sameAtTop).reverse(), newLines.slice(sameAtTop).reverse());
  const oldMiddle = oldLines.slice(sameAtTop, oldLines.length - sameAtFoot);
  const newMiddle = newLines.slice(sameAtTop, newLines.length - sameAtFoot);
  const newIndexes = newIndexesOf(oldMiddle, newMiddle);
  const isRewritten = oldMiddle.length > 1;
  const sharesNoLine = sameAtTop === 0 && sameAtFoot === 0 && newIndexes.every((index) => index === undefined);
  if (isRewritten && sharesNoLine) return { party: withList(from, text), isRewritten };

  const isOneLineEdited = oldMiddle.length === 1 && newMiddle.length === 1;
  const edits = moveEdits(from, (line) => {
    if (line <= sameAtTop) return line;
    if (line > oldLines.length - sameAtFoot) return line + newLines.length - oldLines.length;
    const index = isOneLineEdited ? 0 : newIndexes[line - sameAtTop - 1];
    return index === undefined ? NO_LINE : sameAtTop + index + 1;
  });
  return { party: { ...withChange(from, { [GUEST_LIST]: text }), review: { ...from.review, edits } }, isRewritten };
}

/** Returns how many lines at the start of two lists are the same. */
function commonPrefixLength(first: string[], second: string[]): number {
  const differing = first.findIndex((line, index) => line !== second[index]);
  return differing < 0 ? first.length : differing;
}

/** Returns each old line's index in `newLines`, or undefined if it is blank or gone. Equal lines pair in order. */
function newIndexesOf(oldLines: string[], newLines: string[]): (number | undefined)[] {
  const indexesByLine = new Map<string, number[]>();
  // The indexes are gathered last first, so that `pop` gives them in order.
  for (const [index, line] of [...newLines.entries()].reverse()) {
    if (line.trim()) addToGroup(indexesByLine, line, index);
  }
  return oldLines.map((line) => indexesByLine.get(line)?.pop());
}

/** Returns the host's edits to a draft's guest list, each re-keyed with the number that `newLine` gives its line. */
function moveEdits({ review }: Draft, newLine: (line: number) => number): Record<string, Edit> {
  // An edit's key is its line, its place on that line and its name, with spaces between.
  const moved = Object.entries(review.edits ?? {}).map(([key, edit], index): [string, Edit] => {
    const line = newLine(parseInt(key));
    if (line !== NO_LINE) return [key.replace(/\d+/, String(line)), edit];
    // Edits with no line each get a different place, so that namesakes' keys stay apart.
    return [key.replace(/\d+ \d+/, `${NO_LINE} ${index}`), edit];
  });
  return Object.fromEntries(moved);
}
