// Tells an edit of the party from a change of step, which also makes a new draft.
import { draft } from "./party/state";
import type { Draft } from "./python/protocol";

/** Returns whether two drafts have the same answers from the host. An edit always replaces what it changes. */
export function hasSameAnswers(first: Draft, second: Draft): boolean {
  const hasSameDraws = first.draw?.file === second.draw?.file && first.earlierDraws === second.earlierDraws;
  return first.values === second.values && first.rows === second.rows && first.review === second.review && hasSameDraws;
}

/** Calls `listener` with the old draft and the new one after each edit. Returns a function that stops that. */
export function onPartyEdit(listener: (before: Draft, after: Draft) => void): () => void {
  let last = draft.peek();
  return draft.subscribe((after) => {
    const before = last;
    last = after;
    if (!hasSameAnswers(before, after)) listener(before, after);
  });
}
