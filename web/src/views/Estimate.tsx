// The box that says how long the game will take.
import { useRef } from "preact/hooks";
import { say } from "../description";
import { answer, estimate, isAnswerStale } from "../kit-updates";
import { Fixes, UndoFix } from "./Fixes";

const ESTIMATE_ID = "estimate";

/** The estimate of the game's length, with buttons for the changes that would make it fit the time available. */
export function Estimate() {
  const { estimate: latest, ok } = answer.value;
  // While an error prevents an estimate, the last one stays, hidden, so that the fields below don't jump.
  const last = useRef(latest);
  if (latest !== null || ok) last.current = latest;
  const shown = last.current;
  if (!shown) return null;
  const isStale = !estimate.value;
  const verdict = shown.isOver ? "over" : "fits";
  return (
    <div id={ESTIMATE_ID} tabIndex={-1} class={`estimate ${isStale ? "stale" : verdict}`}>
      {isStale && <p class="instead">{say(isAnswerStale.value ? "estimate-behind" : "estimate-waits")}</p>}
      <p>
        <strong>{shown.headline}</strong> {shown.detail}
      </p>
      {shown.fixes.length > 0 && <Fixes fixes={shown.fixes} place={ESTIMATE_ID} />}
      {shown.otherTime?.lead && <p class="other-time">{shown.otherTime.lead}</p>}
      {shown.otherTime && <Fixes fixes={[shown.otherTime.fix]} place={ESTIMATE_ID} />}
      <UndoFix place={ESTIMATE_ID} focusId={ESTIMATE_ID} />
    </div>
  );
}
