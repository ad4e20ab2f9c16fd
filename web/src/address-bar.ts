// Keeps the address and the tab's history in step with the page. An address is a step, and then perhaps a link to a
// party. The link follows the host's changes, since an app's "Open in browser" passes on only the address.
import { effect, signal } from "@preact/signals";
import { boardState, closeBoard, holdBoardUntil, runGame } from "./board-loader";
import { say } from "./description";
import { isAnswered, isWorking } from "./kit-updates";
import { notice, openParty } from "./notices";
import { draftFromValues, hasGuestsNames } from "./party/drafts";
import { isFile, newId } from "./party/files";
import { BadLink, isPartyLink, makeLink, parsePartyLink } from "./party/link";
import { findSource, possibleSources } from "./party/own-code";
import { isPlainLink, parsePlainLink } from "./party/plain-link";
import { draft, isUntouched, replaceParty } from "./party/state";
import { hasSameAnswers } from "./party-edits";
import { ask } from "./python/client";
import type { Draft, Step } from "./python/protocol";
import { hashFor, parseHash, step, USUAL_STEP } from "./steps";

/**
 * The state of an entry in the tab's history. An address that the host has only just opened has none, which is how a
 * reload avoids opening a link again over later changes.
 */
interface Entry {
  /** The id of the entry's `Visit`. Back and Forward within one visit change the step, and never the party. */
  visitId?: string;
  /** Whether the visit's link had the guests' names. The address never gains them if it didn't. */
  names?: boolean;
  /** The same for the logo. */
  logo?: boolean;
  isBoard?: boolean;
}

/** The time from opening the page, or a link, until opening another link. */
interface Visit {
  entry: Entry;
  /** What follows the step in the address, or "" if the party didn't come from a link. */
  link: string;
  /** The draft that `link` was made from. */
  linkedDraft?: Draft;
}

/** Whether the tab's history is at the board's entry, as it is for a moment after the board has closed. */
export const isAtBoardEntry = signal(false);

let visit = visitWithoutLink();
/** The visits that came from a link and were left, each with its whole party. A link holds only part of that. */
const leftVisits = new Map<string | undefined, { visit: Visit; party: Draft }>();

/**
 * Shows the step and opens any party that the address names. From then on, follows Back, Forward and each new link,
 * and rewrites the address as a linked party changes. Call it once.
 */
export async function syncAddressBar(): Promise<void> {
  const entry = history.state as Entry | null;
  const { link } = parseHash(location.hash);
  const isReload = entry !== null && (!link || !isUntouched.value);
  if (isReload) visit = { entry: { ...entry, isBoard: false }, link };
  isAtBoardEntry.value = entry?.isBoard === true && boardState.value !== "closed";
  await followAddress();
  addEventListener("popstate", () => void followHistory());
  boardState.subscribe(followBoard);
  effect(() => {
    const party = draft.value;
    if (isAnswered.value && !isWorking.value) updateLink(party).catch(console.warn);
  });
}

/** Shows a step, with an entry of its own in the history. Does nothing if it is showing already. */
export function showStep(next: Step): void {
  if (next === step.value) return;
  history.pushState(visit.entry, "", hashFor(next, visit.link));
  step.value = next;
}

/** Removes the party's link from the address bar, and stops writing changes there. */
export function clearAddress(): void {
  visit = { entry: visit.entry, link: "" };
  rewriteEntry();
}

/** Returns a new visit, to a party that didn't come from a link. */
function visitWithoutLink(): Visit {
  return { entry: { visitId: newId() }, link: "" };
}

/** Makes the history's current entry hold the current visit and step. `hash` is its address. */
function rewriteEntry(hash = hashFor(step.peek(), visit.link)): void {
  history.replaceState({ ...visit.entry, isBoard: isAtBoardEntry.peek() }, "", hash);
}

/** Gives the board an entry in the history while it is showing, so that Back leads out of it and not off the page. */
function followBoard(state: typeof boardState.value): void {
  if (state === "closed") {
    if (isAtBoardEntry.value) history.back();
  } else if (!isAtBoardEntry.value) {
    showStep("play");
    history.pushState({ ...visit.entry, isBoard: true }, "", hashFor("play", visit.link));
    isAtBoardEntry.value = true;
  }
}

/** Handles Back, Forward or a new address: opens or closes the board, and shows the entry's step and party. */
async function followHistory(): Promise<void> {
  const isBoard = (history.state as Entry | null)?.isBoard === true;
  isAtBoardEntry.value = isBoard;
  if (!isBoard) closeBoard();
  await followAddress();
  if (!isBoard) return;
  await runGame();
  if (boardState.value === "closed" && isAtBoardEntry.value) history.back(); // The board failed to open.
}

/** Shows the step that the address names and, if the address belongs to another visit, that visit's party. */
async function followAddress(): Promise<void> {
  const entry = history.state as Entry | null;
  const { step: named, link } = parseHash(location.hash);
  const hasLink = isPartyLink(link && `#${link}`) || isPlainLink(link);
  step.value = named ?? (hasLink ? USUAL_STEP : step.value);
  const isSameVisit = entry ? entry.visitId === visit.entry.visitId : !hasLink;
  if (isSameVisit) {
    rewriteEntry(link && link === visit.link ? location.hash : undefined);
    return;
  }
  if (visit.link) leftVisits.set(visit.entry.visitId, { visit, party: draft.value });
  const left = entry ? leftVisits.get(entry.visitId) : undefined;
  const before = visit;
  visit = left?.visit ?? visitWithoutLink();
  if (left) replaceParty(left.party);
  if (hasLink && !left) await openLink(link, before, entry?.visitId);
  else rewriteEntry();
}

/**
 * Opens the party in a link, or tells the host why it can't. A link that can't be opened stays in the address, so that
 * a reload tries it again. `before` is the visit that the link interrupts.
 */
async function openLink(link: string, before: Visit, visitId = newId()): Promise<void> {
  const hash = `#${link}`;
  try {
    const { values, unknown } = isPartyLink(hash)
      ? { values: await parsePartyLink(hash), unknown: [] }
      : parsePlainLink(hash);
    const openAsLinked = async () => {
      const leftOut = () => (unknown.length ? say("link-left-out", { names: unknown.join(", ") }) : "");
      await openParty(draftFromValues(values), () => `${say("link-opened")} ${leftOut()}`, unknown.length > 0);
      const names = hasGuestsNames(values);
      visit = { entry: { visitId, names, logo: isFile(values.logo) }, link, linkedDraft: draft.value };
      rewriteEntry(parseHash(location.hash).link === link ? location.hash : undefined);
    };
    const sources = step.value === "play" && isPartyLink(hash) ? possibleSources(values) : [];
    // The page shows while Python starts, so only the board waits for its answer.
    if (sources.length) holdBoardUntil(openOwnParty(findSource(values, sources), before, openAsLinked));
    else await openAsLinked();
  } catch (failure) {
    if (!(failure instanceof BadLink)) throw failure;
    notice.value = { text: say(failure.sentenceKey, { names: failure.names }), isBad: true };
  }
}

/**
 * Opens the host's own party, which `finding` gives, in place of a link that holds a part of it. If that is the current
 * party, the visit `before` goes on. Calls `otherwise` if there is no such party.
 */
async function openOwnParty(
  finding: Promise<Draft | undefined>,
  before: Visit,
  otherwise: () => Promise<void>,
): Promise<void> {
  const [waiting, current] = [visit, draft.value];
  const own = await finding;
  if (visit !== waiting) return; // The host has gone on to another address.
  if (!own) return otherwise();
  if (own === current) visit = before;
  else await openParty(own, () => say("link-opened"));
  rewriteEntry();
}

/**
 * Puts a link to `party` in the address bar. Does nothing if the party didn't come from a link, is as the address has
 * it, can't be shared, or changes before the link is ready.
 */
async function updateLink(party: Draft): Promise<void> {
  const linked = visit;
  if (!linked.link || (linked.linkedDraft && hasSameAnswers(linked.linkedDraft, party))) return;
  const reply = await ask("share", { draft: party, names: linked.entry.names ?? false });
  if ("refusal" in reply) return;
  const { hash } = new URL(await makeLink(reply.values, linked.entry.logo ?? false));
  if (party !== draft.peek() || linked !== visit) return;
  visit = { ...linked, link: hash.slice(1), linkedDraft: party };
  rewriteEntry();
}
