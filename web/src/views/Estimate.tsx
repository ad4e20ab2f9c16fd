// The box that says how long the game will take. Its headline sticks to the screen, so it is always in view.
import { say } from "../description";
import { answer, estimate, isAnswerStale, isListUnconfirmed } from "../kit-updates";
import type { PageWord } from "../python/protocol";
import { Fixes, UndoFixes } from "./Fixes";
import { Icon } from "./Icon";
import { goTo, goToField } from "./navigation";

const ESTIMATE_ID = "estimate";
const ADVICE_ID = "estimate-advice";

/** The estimate of the game's length, with buttons for the changes that would make it fit the time available. */
export function Estimate() {
  const current = estimate.value;
  const reason = current ? null : whyThereIsNone();
  if (!current && !reason) return null;
  const verdict = current?.isOver ? "over" : "fits";
  const hasFixes = !!current && (current.fixes.length > 0 || current.otherTime !== null);
  const error = reason === "estimate-waits" && answer.value.problems.find(({ level }) => level === "error");
  return (
    <div class={`estimate ${current ? verdict : "stale"}`}>
      <p id={ESTIMATE_ID} tabIndex={-1} class="time-needed">
        <Icon name="clock" />
        {current ? <strong>{current.headline}</strong> : <span class="instead">{reason && say(reason)}</span>}
        {hasFixes && <HelpButton label={say("see-advice")} onClick={() => goTo(ADVICE_ID, "center")} />}
        {error && <HelpButton label={say("see-error")} onClick={() => goToField(error.field)} />}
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

/** The small round button at the end of the headline, which leads to whatever the host should do about it. */
function HelpButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="to-advice" aria-label={label} title={label} onClick={onClick}>
      ?
    </button>
  );
}

/**
 * Returns the key of the sentence that says why there is no estimate. Returns null if this game never has one, or if
 * Python has yet to say.
 */
function whyThereIsNone(): PageWord | null {
  if (isAnswerStale.value) return "estimate-behind";
  if (isListUnconfirmed.value) return "estimate-waits-for-names";
  return answer.value.ok ? null : "estimate-waits";
}
