// The banner above the preview that says why a draw's slips are missing or hidden.
import { say } from "../description";
import { answer, isWaitingForNames } from "../kit-updates";
import { GUEST_LIST } from "../party/drafts";
import { preview, showsSecrets } from "../preview-state";
import { revealWithConsent } from "../secret-guard";
import { DRAW, goToField } from "../views/navigation";

/** A way to the names or the draw while either is missing, or a button that shows and hides the slips, or nothing. */
export function SlipsBanner() {
  if (isWaitingForNames.value) {
    return (
      <p class="banner waiting">
        <span>{answer.value.draw?.detail}</span>
        <button type="button" class="button main" onClick={() => goToField(GUEST_LIST)}>
          {say("add-names")}
        </button>
      </p>
    );
  }
  if (answer.value.draw?.state === "ready") {
    return (
      <p class="banner waiting">
        <span>{say("slips-come-later")}</span>
        <button type="button" class="button" onClick={() => goToField(DRAW)}>
          {say("show-me")}
        </button>
      </p>
    );
  }
  if (!preview.value?.of.summary.secretSheets.length) return null;
  return (
    <p class="banner">
      <span>{say(showsSecrets.value ? "slips-are-shown" : "slips-are-hidden")}</span>
      <button type="button" class="button" onClick={toggle}>
        {say(showsSecrets.value ? "hide-slips" : "show-slips")}
      </button>
    </p>
  );
}

/** Hides the slips if they are showing, and otherwise shows them. */
function toggle(): void {
  if (showsSecrets.value) showsSecrets.value = false;
  else void revealWithConsent(() => void (showsSecrets.value = true));
}
