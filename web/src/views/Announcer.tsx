// What a screen reader is told as the party changes.
import { useSignal, useSignalEffect } from "@preact/signals";
import { say } from "../description";
import { answer, estimate } from "../kit-updates";
import { step } from "../steps";
import { messageWithLabel } from "./Problems";

const PAUSE_IN_TYPING_MS = 700;

/** An unseen live region that reads out new problems and a new estimate, once typing has paused. */
export function Announcer() {
  const sentences = useSignal<string[]>([]);
  useSignalEffect(() => {
    const problems = answer.value.problems.map((problem) => `${say(problem.level)} ${messageWithLabel(problem)}`);
    const shown = step.value === "invite" ? null : estimate.value;
    const current = [...problems, shown ? `${shown.headline} ${shown.detail}` : ""];
    const timer = setTimeout(() => (sentences.value = [...new Set(current)]), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  });
  return (
    <div class="unseen" aria-live="polite">
      {sentences.value.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
