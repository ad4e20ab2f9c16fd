// Shows the errors, warnings and advice that Python found in the party.
import { say } from "../description";
import { answer, currentField, updateKit } from "../kit-updates";
import type { Problem } from "../python/protocol";
import { Fixes, UndoFixes } from "./Fixes";
import { controlId } from "./navigation";

const MOST_SHOWN = 12;

/** Returns the problems that Python's latest answer has for the field with this id. */
export function problemsOf(field: string): Problem[] {
  return answer.value.problems.filter((problem) => problem.field === field);
}

/** Returns a problem's message with its field's label in front, for showing it away from that field. */
export function messageWithLabel({ field, message }: Problem): string {
  const label = currentField(field)?.label;
  return label ? say("about-field", { label, message }) : message;
}

/** The first few of these problems, each with its hint and its buttons to fix it or try again. */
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

/** What goes under the field with this id: its note, its problems, and the Undo for its last fix. */
export function FieldProblems({ field }: { field: string }) {
  const note = answer.value.notes[field];
  return (
    <>
      <div id={`${controlId(field)}-problems`} tabIndex={-1}>
        {note && <p class="hint">{note}</p>}
        <ProblemList problems={problemsOf(field)} />
      </div>
      <UndoFixes place={field} focusId={controlId(field)} />
    </>
  );
}

/** A message that the file called `name` wasn't used, with the problems that say why. */
export function FileRefusal({ name, problems }: { name: string; problems: Problem[] }) {
  return (
    <div class="refusal">
      <p>{say("file-refused", { name })}</p>
      <ProblemList problems={problems} />
    </div>
  );
}
