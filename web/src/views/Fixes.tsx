// The buttons that apply Python's suggested fixes to the party, and the Undo for each.
import { say } from "../description";
import type { Fix } from "../python/protocol";
import { applyFix, undoableFixes, undoFix } from "../undoable-fixes";
import { goTo } from "./navigation";

/** A button for each fix. `place` is the id of the field or box that they are in, where the Undo will appear. */
export function Fixes({ fixes, place }: { fixes: Fix[]; place: string }) {
  const apply = (fix: Fix) => {
    const id = applyFix(fix, place);
    // The focus must move, since this button is about to go.
    if (id) requestAnimationFrame(() => document.getElementById(`undo-${id}`)?.focus());
  };
  return (
    <div class="fixes">
      {fixes.map((fix) => (
        <button key={fix.label} type="button" onClick={() => apply(fix)}>
          <span>{fix.label}</span> {fix.note && <b>{fix.note}</b>}
        </button>
      ))}
    </div>
  );
}

/** A line for each fix that was applied in `place` and can be undone. Its Undo then focuses the element `focusId`. */
export function UndoFixes({ place, focusId }: { place: string; focusId: string }) {
  return undoableFixes(place).map((applied) => (
    <p key={applied.id} class="way-back">
      <span id={`done-${applied.id}`}>{say("applied", { change: applied.fix.label })}</span>{" "}
      <button
        id={`undo-${applied.id}`}
        type="button"
        class="link"
        aria-describedby={`done-${applied.id}`}
        onClick={() => {
          undoFix(applied);
          goTo(focusId, "nearest");
        }}
      >
        {say("undo")}
      </button>
    </p>
  ));
}
