// The button that moves a phone's screen between a step's questions and their result, which lies below them.
import { useContext } from "preact/hooks";
import { say } from "../description";
import { answer, isKitOutOfDate, isListUnconfirmed, isWaitingForNames } from "../kit-updates";
import { GUEST_LIST } from "../party/drafts";
import { goTo, goToField } from "./navigation";
import { IsResultInView } from "./Preview";
import { goToProposal } from "./Proposal";

/**
 * A button that leads to whatever holds the result up, or else to the half that is out of view. `label` is its text
 * when it leads to the result.
 */
export function JumpButton({ label }: { label: string }) {
  const [text, jump] = nextJump(label, useContext(IsResultInView));
  return (
    <button type="button" class="button see" onClick={jump}>
      {text}
    </button>
  );
}

/** Returns the button's label and what it does. */
function nextJump(resultLabel: string, isResultInView: boolean): [string, () => void] {
  if (isListUnconfirmed.value && isKitOutOfDate.value) return [say("proposal"), goToProposal];
  const error = answer.value.problems.find(({ level, field }) => level === "error" && field !== "");
  if (error && isKitOutOfDate.value) return [say("see-why"), () => goToField(error.field)];
  if (isWaitingForNames.value) return [say("add-names"), () => goToField(GUEST_LIST)];
  if (isResultInView) return [say("back-to-party"), () => goTo("party")];
  return [isKitOutOfDate.value ? say("see-why") : resultLabel, () => goTo("kit")];
}
