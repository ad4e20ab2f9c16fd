// The banners that say why the preview doesn't show the current party's kit.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showStep } from "../address-bar";
import { say } from "../description";
import { answer, isKitOutOfDate, isListUnconfirmed, isWorking, kit, updateKit } from "../kit-updates";
import { isSentLinkOutdated, resendReminder } from "../party/guest-link";
import { hasPreviewFailed, isPreviewOpening, preview } from "../preview-state";
import { hasStarted, sheetInHand, trouble } from "../python/client";
import { downloadProgress } from "../site-files";
import { step } from "../steps";
import { goToField, stepOfField } from "./navigation";
import { messageWithLabel } from "./Problems";
import { goToProposal } from "./Proposal";

const SLOW_MS = 700;

/** The banners above the sheets: a failure, an unconfirmed list, the party's first error, or work in progress. */
export function PreviewStatus() {
  const error = answer.value.problems.find(({ level }) => level === "error");
  const waitsForList = isListUnconfirmed.value && step.value !== "invite";
  const kitErrorKey = kit.value ? "mend-first" : "mend-to-see";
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
      {waitsForList && !trouble.value && (
        <Banner kind="waiting" onShow={goToProposal}>
          {say("confirm-first")}
        </Banner>
      )}
      {error && !waitsForList && !trouble.value && (
        <Banner kind="bad" onShow={() => goToField(error.field)}>
          <b>{say(step.value === "print" ? kitErrorKey : "mend-to-go-on")}</b> {messageWithLabel(error)}
        </Banner>
      )}
      {step.value === "print" && !isKitOutOfDate.value && <NewsFromInvite />}
      {(isWorking.value || isPreviewOpening.value) && <ProgressBanner />}
    </div>
  );
}

/**
 * What a host on Print would otherwise miss: a warning about text that the kit prints and Invite asks for, and that a
 * change here has outdated the link that they sent.
 */
function NewsFromInvite() {
  const warning = answer.value.problems.find(
    ({ level, field }) => level === "warning" && stepOfField(field) === "invite",
  );
  return (
    <>
      {warning && (
        <Banner kind="waiting" onShow={() => goToField(warning.field)}>
          {messageWithLabel(warning)}
        </Banner>
      )}
      {isSentLinkOutdated.value && (
        <Banner kind="waiting" onShow={() => showStep("invite")}>
          {resendReminder()}
        </Banner>
      )}
    </>
  );
}

/** A banner with a button that leads to what it is about. */
function Banner({
  kind,
  onShow,
  children,
}: {
  kind: "bad" | "waiting";
  onShow: () => void;
  children: ComponentChildren;
}) {
  return (
    <p class={`banner ${kind}`}>
      <span>{children}</span>
      <button type="button" class="button" onClick={onShow}>
        {say("show-me")}
      </button>
    </p>
  );
}

/** A progress bar that says what the page is busy with. After the first load, it appears only if the work is slow. */
function ProgressBanner() {
  const isLoading = !hasStarted.value || (!preview.value && !hasPreviewFailed.value && answer.value.ok);
  // Most changes are done before this would be read, and its moving bar would only slow them.
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLoading && !isSlow) return null;
  const fractionFetched = downloadProgress.value;
  const activity = () => {
    if (isLoading) return say("loading");
    if (fractionFetched !== null || answer.value.awaitsFont) return say("fetching");
    return sheetInHand.value ? say("drawing", { sheet: sheetInHand.value }) : say("updating");
  };
  return (
    <label class={isLoading ? "banner loading" : "banner passing"}>
      <span>{activity()}</span>
      {fractionFetched === null ? <progress key="unknown" /> : <progress value={fractionFetched} />}
    </label>
  );
}
