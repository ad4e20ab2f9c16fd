// Says when the sheets in view are not the party's: not yet, not any more, or not at all.
import { useEffect, useState } from "preact/hooks";
import { say } from "../description";
import { downloadProgress } from "../downloads";
import { answer, isKitOutOfDate, isListUnconfirmed, isWorking, kit, updateKit } from "../kit-updates";
import { hasPreviewFailed, isPreviewOpening, preview } from "../preview-state";
import { hasStarted, sheetInHand, trouble } from "../python/client";
import { goTo, controlId } from "./navigation";
import { messageWithLabel } from "./Problems";
import { PROPOSAL_ID } from "./Proposal";

const SLOW_MS = 700;

export function PreviewStatus() {
  const error = answer.value.problems.find(({ level }) => level === "error");
  const failure = trouble.value ?? (hasPreviewFailed.value && !isKitOutOfDate.value ? "no-preview" : null);
  return (
    <div class="status">
      <div role="alert">
        {failure && (
          <p class="banner bad">
            <span>{say(failure)}</span>
            <button type="button" class="button" onClick={updateKit}>
              {say("try-again")}
            </button>
          </p>
        )}
      </div>
      {isListUnconfirmed.value && !trouble.value && (
        <p class="banner waiting">
          <span>{say("confirm-first")}</span>
          <button type="button" class="button" onClick={() => goTo(PROPOSAL_ID)}>
            {say("show-me")}
          </button>
        </p>
      )}
      {error && !isListUnconfirmed.value && !trouble.value && (
        <p class="banner bad">
          <span>
            <b>{say(kit.value ? "mend-first" : "mend-to-see")}</b> {messageWithLabel(error)}
          </span>
          <button type="button" class="button" onClick={() => goTo(controlId(error.field), "center")}>
            {say("show-me")}
          </button>
        </p>
      )}
      {(isWorking.value || isPreviewOpening.value) && <ProgressBanner />}
    </div>
  );
}

function ProgressBanner() {
  const isLoading = !hasStarted.value || (!preview.value && !hasPreviewFailed.value && answer.value.ok);
  // Most changes are done before this would be read, and its moving bar would only slow them.
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLoading && !isSlow) return null;
  const fetched = downloadProgress.value;
  const words = isLoading ? "loading" : fetched !== null ? "fetching" : sheetInHand.value ? "drawing" : "updating";
  return (
    <label class={isLoading ? "banner loading" : "banner passing"}>
      <span>{say(words, { sheet: sheetInHand.value })}</span>
      {fetched === null ? <progress key="unknown" /> : <progress value={fetched} />}
    </label>
  );
}
