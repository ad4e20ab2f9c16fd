// A guest list as it was read, for the host to check. Nothing of it counts until they use these names.
import type { ComponentChildren } from "preact";
import { say } from "../description";
import { answer, isAnswered } from "../kit-updates";
import { offerUndo } from "../notices";
import { draftWithHouseholds, shownRows } from "../own-list";
import { changeValues, draft, changeReview, setParties, withListOf } from "../party/state";
import { withoutList } from "../party/proposal-text";
import type { Edit, Line } from "../python/protocol";
import { forgetFixes } from "./Fixes";
import { LongList } from "./LongList";
import { NameBox, PlaysTick } from "./NameBox";
import { goTo, controlId } from "./navigation";

export const PROPOSAL_ID = "proposal";

/** `children` are its questions, and the fields that say how to read it. */
export function Proposal({ children }: { children: ComponentChildren }) {
  const { proposal } = answer.value;
  const turn = proposal?.turn;
  const { mode } = draft.value.review;
  const isAsking = shownRows.value.length > 0 && mode !== "both";
  const isReady = isAnswered.value && proposal?.rows && (mode ?? !isAsking);
  return (
    <section id={PROPOSAL_ID} tabIndex={-1} class="proposal" aria-label={say("proposal")} aria-busy={!isAnswered.value}>
      <h3>{say("proposal")}</h3>
      <p class="tally" role="status">
        {proposal?.summary ?? say("updating")}
      </p>
      {isAsking && <ReplaceOrAdd />}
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
        {isAsking && !mode && <p class="problem warning">{say("choose-mode")}</p>}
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

function ProposalLine({ line }: { line: Line }) {
  const { edits = {} } = draft.value.review;
  const stored = edits[line.key] ?? {};
  // Python has set aside a tick that was made before this person's answer changed, so it is not shown or kept.
  const isOutdated = line.seen.plays !== null && stored.seen?.plays === !line.seen.plays;
  const current = isOutdated ? { name: stored.name } : stored;
  const { plays = line.plays, name = line.name }: Edit = current;
  const edit = (more: Edit) =>
    changeReview({ edits: { ...edits, [line.key]: { ...current, ...more, seen: line.seen } } });
  return (
    <li class={plays ? "" : line.isUnsure ? "unsure" : "out"}>
      <PlaysTick name={name} plays={plays} onTick={(plays) => edit({ plays })} />
      <NameBox label={say("name-on-line", { line: line.line })} name={name} onName={(name) => edit({ name })} />
      <small>{line.reason}</small>
    </li>
  );
}

function acceptProposal(): void {
  const before = draft.value;
  const rows = answer.value.proposal?.rows ?? before.rows;
  forgetFixes();
  setParties({ ...withoutList(draftWithHouseholds.value), rows });
  offerUndo(say("names-used"), () => setParties(before));
  requestAnimationFrame(() => goTo(controlId("names"), "nearest"));
}

function cancelProposal(): void {
  const before = draft.value;
  forgetFixes();
  setParties(withoutList(before));
  offerUndo(say("list-cancelled"), () => setParties(withListOf(before)));
  requestAnimationFrame(() => goTo(controlId("guests"), "nearest"));
}
