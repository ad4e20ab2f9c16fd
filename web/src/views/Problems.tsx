import { say } from "../description";
import { answer, currentField, updateKit } from "../kit-updates";
import type { Problem } from "../python/protocol";
import { Fixes, UndoFix } from "./Fixes";
import { controlId } from "./navigation";

const MOST_SHOWN = 12;

export function problemsOf(field: string): Problem[] {
  return answer.value.problems.filter((problem) => problem.field === field);
}

/** For where it stands apart from its field. */
export function messageWithLabel({ field, message }: Problem): string {
  const label = currentField(field)?.label;
  return label ? say("about-field", { label, message }) : message;
}

export function ProblemList({ problems }: { problems: Problem[] }) {
  return problems.slice(0, MOST_SHOWN).map(({ level, field, message, hint, fixes, canRetry }, index) => (
    <div key={index} class={`problem ${level}`}>
      <p>
        <span class="unseen">{say(level)} </span>
        <strong>{message}</strong> {hint}
      </p>
      {fixes.length > 0 && <Fixes fixes={fixes} place={field} />}
      {canRetry && (
        <button type="button" class="link" onClick={updateKit}>
          {say("try-again")}
        </button>
      )}
    </div>
  ));
}

export function FieldProblems({ field }: { field: string }) {
  const note = answer.value.notes[field];
  return (
    <>
      <div id={`${controlId(field)}-problems`}>
        {note && <p class="hint">{note}</p>}
        <ProblemList problems={problemsOf(field)} />
      </div>
      <UndoFix place={field} home={controlId(field)} />
    </>
  );
}

/** A file that was turned away, and why. */
export function FileRefusal({ name, problems }: { name: string; problems: Problem[] }) {
  return (
    <div class="refusal">
      <p>{say("file-refused", { name })}</p>
      <ProblemList problems={problems} />
    </div>
  );
}
