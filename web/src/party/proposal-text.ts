// Keeps the host's edits to a proposal while its text changes, or another list takes its place.
import type { Draft, Edit, FileValue } from "../python/protocol";
import { withChange, GUEST_LIST, guestListFieldIds } from "./drafts";
import { isFile } from "./files";

/** The line of an edit whose own has gone. Python then looks for its name. */
const NO_LINE = 0;

/** Puts another list in the draft. Only the file that a party asked for keeps what was said of how to read it. */
export function withList(from: Draft, list: string | FileValue | null): Draft {
  const old = from.values[GUEST_LIST];
  if (list && isFile(old) && !old.id) return withChange(from, { [GUEST_LIST]: list });
  const cleared = Object.fromEntries(guestListFieldIds().map((id) => [id, null]));
  const edits = moveEdits(from, () => NO_LINE);
  return {
    ...withChange(from, { ...cleared, [GUEST_LIST]: list }),
    review: Object.keys(edits).length ? { edits } : {},
  };
}

/** Takes the proposal out of the draft, with all that was said of it. */
export function withoutList(from: Draft): Draft {
  return { ...withList(from, null), review: {} };
}

/** Returns the draft with this text, and whether that changed more than one line, as a paste does. */
export function withRetypedList(from: Draft, text: string): { party: Draft; isRewritten: boolean } {
  const old = from.values[GUEST_LIST];
  if (typeof old !== "string" || !text) return { party: withList(from, text || null), isRewritten: !text };
  const [before, after] = [old.split("\n"), text.split("\n")];
  const top = commonPrefixLength(before, after);
  const foot = commonPrefixLength(before.slice(top).reverse(), after.slice(top).reverse());
  const [oldMiddle, newMiddle] = [before.slice(top, before.length - foot), after.slice(top, after.length - foot)];
  const moves = newIndexesOf(newMiddle, oldMiddle);
  const isRewritten = oldMiddle.length > 1;
  const isAnotherList = isRewritten && !top && !foot && moves.every((place) => place === undefined);
  if (isAnotherList) return { party: withList(from, text), isRewritten };
  const edits = moveEdits(from, (line) => {
    if (line <= top) return line;
    if (line > before.length - foot) return line + after.length - before.length;
    const place = oldMiddle.length === 1 && newMiddle.length === 1 ? 0 : moves[line - top - 1];
    return place === undefined ? NO_LINE : top + place + 1;
  });
  return { party: { ...withChange(from, { [GUEST_LIST]: text }), review: { ...from.review, edits } }, isRewritten };
}

function commonPrefixLength(first: string[], second: string[]): number {
  const differing = first.findIndex((line, at) => line !== second[at]);
  return differing < 0 ? first.length : differing;
}

/** Returns the place of each old line among the new ones. Lines that are alike pair off in order. */
function newIndexesOf(newLines: string[], oldLines: string[]): (number | undefined)[] {
  const places = new Map<string, number[]>();
  for (const [place, line] of [...newLines.entries()].reverse()) {
    if (line.trim() && !places.get(line)?.push(place)) places.set(line, [place]);
  }
  return oldLines.map((line) => places.get(line)?.pop());
}

/** An edit's key is its line, its place on that line and its name. Those with no line are numbered, to stay apart. */
function moveEdits({ review }: Draft, newLine: (line: number) => number): Record<string, Edit> {
  const moved = Object.entries(review.edits ?? {}).map(([key, edit], index): [string, Edit] => {
    const line = newLine(parseInt(key));
    return [line === NO_LINE ? key.replace(/\d+ \d+/, `${line} ${index}`) : key.replace(/\d+/, String(line)), edit];
  });
  return Object.fromEntries(moved);
}
