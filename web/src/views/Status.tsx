// Says when the sheets in view are not the party's: not yet, not any more, or not at all.
import { useEffect, useState } from "preact/hooks";
import { say } from "../description";
import { progress } from "../downloads";
import { answer, isOutOfDate, isUnconfirmed, isWorking, kit, refresh } from "../kit";
import { hasFailed, isOpening, preview } from "../preview";
import { hasStarted, sheetInHand, trouble } from "../python/client";
import { goTo, idOf } from "./navigation";
import { sentenceFor } from "./Problems";
import { PROPOSAL } from "./Proposal";

const SLOW_MS = 700;

export function Status() {
  const error = answer.value.problems.find(({ level }) => level === "error");
  const failure = trouble.value ?? (hasFailed.value && !isOutOfDate.value ? "no-preview" : null);
  return (
    <div class="status">
      <div role="alert">
        {failure && (
          <p class="banner bad">
            <span>{say(failure)}</span>
            <button type="button" class="button" onClick={refresh}>
              {say("try-again")}
            </button>
          </p>
        )}
      </div>
      {isUnconfirmed.value && !trouble.value && (
        <p class="banner waiting">
          <span>{say("confirm-first")}</span>
          <button type="button" class="button" onClick={() => goTo(PROPOSAL)}>
            {say("show-me")}
          </button>
        </p>
      )}
      {error && !isUnconfirmed.value && !trouble.value && (
        <p class="banner bad">
          <span>
            <b>{say(kit.value ? "mend-first" : "mend-to-see")}</b> {sentenceFor(error)}
          </span>
          <button type="button" class="button" onClick={() => goTo(idOf(error.field), "center")}>
            {say("show-me")}
          </button>
        </p>
      )}
      {(isWorking.value || isOpening.value) && <Working />}
    </div>
  );
}

function Working() {
  const isLoading = !hasStarted.value || (!preview.value && !hasFailed.value && answer.value.ok);
  // Most changes are done before this would be read, and its moving bar would only slow them.
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLoading && !isSlow) return null;
  const fetched = progress.value;
  const words = isLoading ? "loading" : fetched !== null ? "fetching" : sheetInHand.value ? "drawing" : "updating";
  return (
    <label class={isLoading ? "banner loading" : "banner passing"}>
      <span>{say(words, { sheet: sheetInHand.value })}</span>
      {fetched === null ? <progress key="unknown" /> : <progress value={fetched} />}
    </label>
  );
}
