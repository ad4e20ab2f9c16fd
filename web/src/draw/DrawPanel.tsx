// The panel that draws the names, says how the draw stands, and leads to the ways of telling people.
import { useSignal } from "@preact/signals";
import { description, say } from "../description";
import { answer, answeredDraft } from "../kit-updates";
import { openParty } from "../notices";
import { GUEST_LIST } from "../party/drafts";
import { isSameParty } from "../party/same-party";
import { draft, earlierParties } from "../party/state";
import { trouble } from "../python/client";
import type { DrawState, DrawStatus, PageWord } from "../python/protocol";
import { ActionButton } from "../views/ActionButton";
import { FieldWithProblems } from "../views/Field";
import { controlId, DRAW, goToField } from "../views/navigation";
import { ProblemList } from "../views/Problems";
import { goToProposal } from "../views/Proposal";
import { Question } from "../views/Question";
import { drawAgain, drawNames, news, saveDraw, updateDraw } from "./actions";
import { EarlierDraws, OpenDrawButton } from "./OpenedDraw";
import { WaysToTell } from "./WaysToTell";

/** The draw's state with the one thing to do next, and under that the ways to tell people and to keep the draw. */
export function DrawPanel() {
  const status = answer.value.draw;
  // Python's latest answer may be about the draw before this one, or about another game.
  const isKnown = status && answeredDraft.value?.draw?.file === draft.value.draw?.file;
  return (
    <div id={controlId(DRAW)} tabIndex={-1} class="draw" role="group" aria-label={say("your-draw")}>
      <div class={`draw-state ${isKnown ? status.state : ""}`}>
        <div role="status">{isKnown ? <State status={status} /> : <p>{say(trouble.value ?? "updating")}</p>}</div>
        {isKnown && <NextStep state={status.state} />}
      </div>
      {isKnown && status.state === "drawn" ? <WaysToTell /> : <StraySlipSettings />}
      {isKnown && <OtherDraws status={status} />}
    </div>
  );
}

/** A heading and a few sentences on how the draw stands. */
function State({ status: { state, made, detail } }: { status: DrawStatus }) {
  const latest = state === "drawn" ? news.value : null;
  return (
    <>
      <h3>{say(headingKey(state))}</h3>
      {made && <p>{made}</p>}
      {latest?.news.length ? <p class="news">{latest.news.join(" ")}</p> : <p>{detail}</p>}
      {latest && <ProblemList problems={latest.problems} />}
    </>
  );
}

/** Returns the key of the panel's heading. */
function headingKey(state: DrawState): PageWord {
  if (!draft.value.draw) return "not-drawn";
  if (state === "drawn") return "is-drawn";
  return state === "out-of-date" ? "draw-out-of-date" : "draw-waits";
}

/** The button for whatever the host should do next, if there is such a thing. */
function NextStep({ state }: { state: DrawState }) {
  const error = answer.value.problems.find(({ level, field }) => level === "error" && field !== DRAW);
  switch (state) {
    case "no-names":
      return (
        <>
          <DrawInEarlierParty />
          <MainButton labelKey="add-names" onClick={() => goToField(GUEST_LIST)} />
        </>
      );
    case "unconfirmed":
      return <MainButton labelKey="proposal" onClick={goToProposal} />;
    case "blocked":
      return <MainButton labelKey="see-error" onClick={() => goToField(error?.field ?? "")} />;
    case "ready":
      return (
        <>
          <DrawInEarlierParty />
          <ActionButton labelKey="draw-names" action={drawNames} needsKit={false} isMain />
        </>
      );
    case "out-of-date":
      return <ActionButton labelKey="update-draw" action={updateDraw} needsKit={false} isMain />;
    case "drawn":
      return draft.value.draw?.isSaved ? null : (
        <div class="problem warning save">
          <p>{say("save-draw-now")}</p>
          <ActionButton labelKey="save-draw" icon="download" action={saveDraw} needsKit={false} isMain />
        </div>
      );
    case "unusable":
      return null;
  }
}

/** A main button whose action needs no waiting. */
function MainButton({ labelKey, onClick }: { labelKey: PageWord; onClick: () => void }) {
  return (
    <button type="button" class="button main" onClick={onClick}>
      {say(labelKey)}
    </button>
  );
}

/** A warning against drawing twice, for a host who has opened a link or a file of a party that they have drawn. */
function DrawInEarlierParty() {
  const drawn = earlierParties.value.find((party) => party.draw && isSameParty(party, draft.value));
  if (!drawn || draft.value.draw) return null;
  return (
    <div class="problem warning">
      <p>{say("draw-in-earlier-party")}</p>
      <button type="button" class="link" onClick={() => void openParty(drawn, () => say("back-with-draw"))}>
        {say("go-to-that-party")}
      </button>
    </div>
  );
}

/** Any setting for the slips that is ticked while there are no slips to print, so that the host can untick it. */
function StraySlipSettings() {
  return description.value.withTheSlips
    .filter((id) => draft.value.values[id])
    .map((id) => <FieldWithProblems key={id} id={id} />);
}

/** The less common things to do: save the draw again, open another, avoid earlier ones, or draw afresh. */
function OtherDraws({ status }: { status: DrawStatus }) {
  const isAsking = useSignal(false);
  const { draw } = draft.value;
  const asksToSave = status.state === "drawn" && !draw?.isSaved;
  const canDraw = ["drawn", "out-of-date", "unusable"].includes(status.state);
  return (
    <div class="other-draws">
      {!draw && !status.earlier.length && <p class="hint">{say("avoid-earlier")}</p>}
      <EarlierDraws descriptions={status.earlier} />
      <OpenDrawButton>
        {draw && !asksToSave && <ActionButton labelKey="save-draw" action={saveDraw} needsKit={false} />}
        {canDraw && (
          <button type="button" class="button" onClick={() => (isAsking.value = true)}>
            {say("draw-again")}
          </button>
        )}
      </OpenDrawButton>
      {isAsking.value && <DrawAgainQuestion close={() => (isAsking.value = false)} />}
    </div>
  );
}

/** The question before a draw is replaced. */
function DrawAgainQuestion({ close }: { close: () => void }) {
  const closeAndDraw = (isNewYear: boolean) => () => {
    close();
    void drawAgain({ isNewYear });
  };
  return (
    <Question title={say("ask-draw-again")} onDismiss={close}>
      <p>{say("drawing-again-does")}</p>
      <MainButton labelKey="keep-draw" onClick={close} />
      <button type="button" class="button" onClick={closeAndDraw(false)}>
        {say("replace-draw")}
      </button>
      <button type="button" class="button" onClick={closeAndDraw(true)}>
        {say("draw-next-year")}
      </button>
    </Question>
  );
}
