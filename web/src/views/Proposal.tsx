// Shows a proposal: a guest list as Python read it, for the host to check. None of it counts until they use its names.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { showStep } from "../address-bar";
import { say } from "../description";
import { answer, isAnswered } from "../kit-updates";
import { offerUndo } from "../notices";
import { settledDraft, shownRows } from "../own-list";
import { GUEST_LIST } from "../party/drafts";
import { withoutList } from "../party/proposal-text";
import { changeReview, changeValues, draft, setParties, withListOf } from "../party/state";
import type { Edit, Line } from "../python/protocol";
import { forgetFixes } from "../undoable-fixes";
import { LongList } from "./LongList";
import { NameBox, PlaysTick } from "./NameBox";
import { controlId, goTo, stepOfField } from "./navigation";

const PROPOSAL_ID = "proposal";

/** Shows a step that has the unconfirmed guest list, and goes to that list. */
export function goToProposal(): void {
  showStep(stepOfField(GUEST_LIST));
  requestAnimationFrame(() => goTo(PROPOSAL_ID));
}

/**
 * The unconfirmed guest list, line by line, with buttons to use its names or cancel. `children` are the questions about
 * it, and the fields that say how to read it.
 */
export function Proposal({ children }: { children: ComponentChildren }) {
  const { proposal } = answer.value;
  const turn = proposal?.turn;
  const { mode } = draft.value.review;
  const asksReplaceOrAdd = shownRows.value.length > 0 && mode !== "both";
  const lacksMode = asksReplaceOrAdd && !mode;
  const isReady = isAnswered.value && Boolean(proposal?.rows) && !lacksMode;
  const tally = useRef<HTMLParagraphElement>(null);
  // The panel appears under the box that the host is typing in, which on a phone may be behind the bar of buttons.
  useEffect(() => {
    if (document.activeElement?.id === controlId(GUEST_LIST)) tally.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section id={PROPOSAL_ID} tabIndex={-1} class="proposal" aria-label={say("proposal")} aria-busy={!isAnswered.value}>
      <h3>{say("proposal")}</h3>
      <p ref={tally} class="tally" role="status">
        {proposal?.summary ?? say("updating")}
      </p>
      {asksReplaceOrAdd && <ReplaceOrAdd />}
      {children}
      {turn && (
        <button type="button" class="link turn" disabled={!isAnswered.value} onClick={() => changeValues(turn.change)}>
          {turn.label}
        </button>
      )}
      {proposal && proposal.lines.length > 0 && (
        <>
          <p class="hint">{say("review-hint")}</p>
          <LongList items={proposal.lines} keyOf={({ key }) => key} wordsOf={({ name, reason }) => `${name} ${reason}`}>
            {(line) => <ProposalLine key={line.key} line={line} />}
          </LongList>
        </>
      )}
      <div class="decision">
        {proposal?.caution && <p class="problem warning">{proposal.caution}</p>}
        {lacksMode && <p class="problem warning">{say("choose-mode")}</p>}
        {proposal?.rows && <p class="players">{proposal.players}</p>}
        <div class="buttons">
          <button type="button" class="button main" disabled={!isReady} onClick={acceptProposal}>
            {say("use-names")}
          </button>
          <button type="button" class="button" onClick={cancelProposal}>
            {say("cancel")}
          </button>
        </div>
      </div>
    </section>
  );
}

/** The radio buttons that ask whether a new guest list is added to the host's own list or replaces it. */
function ReplaceOrAdd() {
  return (
    <fieldset class="problem warning">
      <legend>{say("replace-or-add")}</legend>
      {(["add", "replace"] as const).map((mode) => (
        <label key={mode} class="ticked">
          <input
            type="radio"
            name="mode"
            checked={draft.value.review.mode === mode}
            onChange={() => changeReview({ mode })}
          />
          {say(`mode-${mode}`)}
        </label>
      ))}
      <p>{answer.value.proposal?.others}</p>
    </fieldset>
  );
}

/** One person on the unconfirmed guest list: a tick and a name that the host can change, and why it was so read. */
function ProposalLine({ line }: { line: Line }) {
  const { edits = {} } = draft.value.review;
  const stored = edits[line.key] ?? {};
  // Python has set aside a tick that was made before this person's answer changed, so it is not shown or kept.
  const isOutdated = line.seen.plays !== null && stored.seen?.plays === !line.seen.plays;
  const current = isOutdated ? { name: stored.name } : stored;
  const { plays = line.plays, name = line.name }: Edit = current;
  const edit = (update: Edit) =>
    changeReview({ edits: { ...edits, [line.key]: { ...current, ...update, seen: line.seen } } });
  const classIfUnticked = line.isUnsure ? "unsure" : "out";
  return (
    <li class={plays ? "" : classIfUnticked}>
      <PlaysTick name={name} plays={plays} onTick={(plays) => edit({ plays })} />
      <NameBox label={say("name-on-line", { line: line.line })} name={name} onName={(name) => edit({ name })} />
      <small>{line.reason}</small>
    </li>
  );
}

/** Makes the unconfirmed guest list's names the host's own list, removes the proposal, and offers an Undo. */
function acceptProposal(): void {
  const before = draft.value;
  const rows = answer.value.proposal?.rows ?? before.rows;
  forgetFixes();
  setParties({ ...withoutList(settledDraft.value), rows });
  offerUndo(say("names-used"), () => setParties(before));
  requestAnimationFrame(() => goTo(controlId("names"), "nearest"));
}

/** Discards the unconfirmed guest list, leaving the host's own list as it is, and offers an Undo. */
function cancelProposal(): void {
  const before = draft.value;
  forgetFixes();
  setParties(withoutList(before));
  offerUndo(say("list-cancelled"), () => setParties(withListOf(before)));
  requestAnimationFrame(() => goTo(controlId("guests"), "nearest"));
}
