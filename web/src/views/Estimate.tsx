import { useRef } from "preact/hooks";
import { say } from "../description";
import { answer, estimate, isBehind } from "../kit";
import { Fixes, WayBack } from "./Fixes";

const PLACE = "estimate";

export function Estimate() {
  const { estimate: latest, ok } = answer.value;
  // While there is no true one, the last keeps its room, so that the fields below don't jump.
  const last = useRef(latest);
  if (latest ?? ok) last.current = latest;
  const shown = last.current;
  if (!shown) return null;
  const isStale = !estimate.value;
  return (
    <div id={PLACE} tabIndex={-1} class={`estimate ${isStale ? "stale" : shown.isOver ? "over" : "fits"}`}>
      {isStale && <p class="instead">{say(isBehind.value ? "estimate-behind" : "estimate-waits")}</p>}
      <p>
        <strong>{shown.headline}</strong> {shown.detail}
      </p>
      {shown.fixes.length > 0 && <Fixes fixes={shown.fixes} place={PLACE} />}
      {shown.otherTime?.lead && <p class="other-time">{shown.otherTime.lead}</p>}
      {shown.otherTime && <Fixes fixes={[shown.otherTime.fix]} place={PLACE} />}
      <WayBack place={PLACE} home={PLACE} />
    </div>
  );
}
