import { useRef } from "preact/hooks";
import { answer } from "../kit";
import { Fixes, WayBack } from "./Fixes";

const PLACE = "estimate";

export function Estimate() {
  const { estimate, ok } = answer.value;
  // While the form is invalid the last estimate keeps its room, so that the fields below don't jump.
  const last = useRef(estimate);
  if (ok) last.current = estimate;
  const shown = last.current;
  if (!shown) return null;
  return (
    <div id={PLACE} tabIndex={-1} class={`estimate ${ok ? (shown.isOver ? "over" : "fits") : "stale"}`} inert={!ok}>
      <p>
        <strong>{shown.headline}</strong> {shown.detail}
      </p>
      {shown.fixes.length > 0 && <Fixes fixes={shown.fixes} place={PLACE} />}
      <WayBack place={PLACE} home={PLACE} />
    </div>
  );
}
