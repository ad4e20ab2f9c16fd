// Makes, updates and saves the current party's draw. Nothing else changes who gives to whom.
import { computed, signal } from "@preact/signals";
import { description, say } from "../description";
import { shareOrSave } from "../file-export";
import { answer, isAnswered } from "../kit-updates";
import { offerUndo } from "../notices";
import { settledDraft } from "../own-list";
import { withChange } from "../party/drafts";
import { draft, setParties } from "../party/state";
import { hasSameAnswers } from "../party-edits";
import { ask } from "../python/client";
import type { Draft, KeptDraw, MadeDraw } from "../python/protocol";
import { unlessRefused } from "../python/refusals";
import { reportingFailure } from "../views/ActionButton";
import { controlId, DRAW, goTo } from "../views/navigation";

/** The id of the field that prints just the slips which the last update changed. */
export const ONLY_CHANGED = "only_changed";

const lastMade = signal<MadeDraw | null>(null);

// The news goes when the language changes, since it is in the old one.
description.subscribe(() => (lastMade.value = null));

/** What Python said of the current draw when it made or updated it, if that was during this visit. */
export const news = computed(() => (lastMade.value?.draw.file === draft.value.draw?.file ? lastMade.value : null));

/** Draws the names of a party that has no draw yet. */
export const drawNames = reportingFailure(async () => {
  // Another tab may have drawn them since the button was shown.
  if (!draft.value.draw) await replaceDraw("draw_names", settledDraft.value);
});

/** Brings the draw up to date with the party's people and rules. */
export const updateDraw = reportingFailure(async () => {
  await replaceDraw("update_draw", settledDraft.value);
});

/** Replaces the party's draw with a new one, and offers an Undo. With `isNewYear`, its pairs aren't repeated. */
export function drawAgain({ isNewYear }: { isNewYear: boolean }): Promise<void> {
  return reportingFailure(async () => {
    const before = draft.value;
    // A new draw has no changed slips to print.
    const party = withChange(settledDraft.value, { [ONLY_CHANGED]: null });
    const next = isNewYear && party.draw ? withEarlierDraw(party, party.draw.file) : party;
    if (await replaceDraw("draw_names", next)) offerUndo(say("drawn-again"), () => setParties(before));
  })();
}

/** Returns a party whose next draw avoids the pairs in this draw's file too. */
export function withEarlierDraw(party: Draft, file: string): Draft {
  return { ...party, earlierDraws: [...new Set([...(party.earlierDraws ?? []), file])] };
}

/** Offers the draw's file on a phone's share sheet, or saves it to the downloads. */
export const saveDraw = reportingFailure(async () => {
  const [party, status] = [draft.value, answer.value.draw];
  if (!party.draw || !status?.fileName) return;
  // Updating a draw that still fits changes no pair, and gives its file any wishes or households edited since.
  const fits = status.state === "drawn" && isAnswered.value;
  const { file } = fits ? unlessRefused(await ask("update_draw", { draft: party })).draw : party.draw;
  const named = new File([file], status.fileName, { type: "application/octet-stream" });
  const wasOffered = await shareOrSave(named, "if-no-draw");
  if (wasOffered && party.draw.file === draft.value.draw?.file) noteProgress({ isSaved: true });
});

/** Stores how far the host has got with the current draw. An update or a new draw starts that afresh. */
export function noteProgress(progress: Partial<Pick<KeptDraw, "isSaved" | "seen" | "sent">>): void {
  const { draw } = draft.value;
  if (draw) setParties({ ...draft.value, draw: { ...draw, ...progress } });
}

/**
 * Asks Python for a draw for `party`, and makes the two the current party. Returns false, and changes nothing, if the
 * host has edited the current party meanwhile.
 */
async function replaceDraw(verb: "draw_names" | "update_draw", party: Draft): Promise<boolean> {
  const before = draft.value;
  const made = unlessRefused(await ask(verb, { draft: party }));
  if (!hasSameAnswers(before, draft.value)) return false;
  lastMade.value = made;
  setParties({ ...party, draw: made.draw });
  // The focus must move, since the button is about to go.
  goTo(controlId(DRAW));
  return true;
}
