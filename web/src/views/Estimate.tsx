// The box that says how long the game will take. Its headline sticks to the edge of the screen, so it is always in view.
import { say } from "../description";
import { answer, estimate, isAnswerStale, isListUnconfirmed } from "../kit-updates";
import { Fixes, UndoFixes } from "./Fixes";
import { Icon } from "./Icon";
import { goTo } from "./navigation";

const ESTIMATE_ID = "estimate";
const ADVICE_ID = "estimate-advice";

/** The estimate of the game's length, with buttons for the changes that would make it fit the time available. */
export function Estimate() {
  const current = estimate.value;
  const reason = current ? "" : whyThereIsNone();
  if (!current && !reason) return null;
  const verdict = current?.isOver ? "over" : "fits";
  const hasFixes = !!current && (current.fixes.length > 0 || current.otherTime !== null);
  return (
    <div class={`estimate ${current ? verdict : "stale"}`}>
      <p id={ESTIMATE_ID} tabIndex={-1} class="headline">
        <Icon name="clock" />
        {current ? <strong>{current.headline}</strong> : <span class="instead">{reason}</span>}
        {hasFixes && (
          <button
            type="button"
            class="to-advice"
            aria-label={say("see-advice")}
            onClick={() => goTo(ADVICE_ID, "center")}
          >
            ?
          </button>
        )}
      </p>{" "}
      <div id={ADVICE_ID} tabIndex={-1} class="advice-on-time">
        {current?.detail && <p>{current.detail}</p>}
        {current && current.fixes.length > 0 && <Fixes fixes={current.fixes} place={ESTIMATE_ID} />}
        {current?.otherTime?.lead && <p class="other-time">{current.otherTime.lead}</p>}
        {current?.otherTime && <Fixes fixes={[current.otherTime.fix]} place={ESTIMATE_ID} />}
        <UndoFixes place={ESTIMATE_ID} focusId={ESTIMATE_ID} />
      </div>
    </div>
  );
}

/** Returns the sentence that says why there is no estimate, or "" if this game never has one or Python has yet to say. */
function whyThereIsNone(): string {
  if (isAnswerStale.value) return say("estimate-behind");
  if (isListUnconfirmed.value) return say("estimate-waits-for-names");
  return answer.value.ok ? "" : say("estimate-waits");
}
