import { useRef } from "preact/hooks";
import { say } from "../description";
import { answer, estimate, isAnswerStale } from "../kit-updates";
import { Fixes, UndoFix } from "./Fixes";

const ESTIMATE_ID = "estimate";

export function Estimate() {
  const { estimate: latest, ok } = answer.value;
  // While there is no true one, the last keeps its room, so that the fields below don't jump.
  const last = useRef(latest);
  if (latest ?? ok) last.current = latest;
  const shown = last.current;
  if (!shown) return null;
  const isStale = !estimate.value;
  return (
    <div id={ESTIMATE_ID} tabIndex={-1} class={`estimate ${isStale ? "stale" : shown.isOver ? "over" : "fits"}`}>
      {isStale && <p class="instead">{say(isAnswerStale.value ? "estimate-behind" : "estimate-waits")}</p>}
      <p>
        <strong>{shown.headline}</strong> {shown.detail}
      </p>
      {shown.fixes.length > 0 && <Fixes fixes={shown.fixes} place={ESTIMATE_ID} />}
      {shown.otherTime?.lead && <p class="other-time">{shown.otherTime.lead}</p>}
      {shown.otherTime && <Fixes fixes={[shown.otherTime.fix]} place={ESTIMATE_ID} />}
      <UndoFix place={ESTIMATE_ID} home={ESTIMATE_ID} />
    </div>
  );
}
