import { useSignal, useSignalEffect } from "@preact/signals";
import { say } from "../description";
import { answer, estimate } from "../kit-updates";
import { messageWithLabel } from "./Problems";

const QUIET_MS = 700;

/** Tells a screen reader of the estimate and the problems, once typing has paused, and only what is new. */
export function Announcer() {
  const sentences = useSignal<string[]>([]);
  useSignalEffect(() => {
    const said = answer.value.problems.map((problem) => `${say(problem.level)} ${messageWithLabel(problem)}`);
    const now = [...said, estimate.value ? `${estimate.value.headline} ${estimate.value.detail}` : ""];
    const timer = setTimeout(() => (sentences.value = [...new Set(now)]), QUIET_MS);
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
