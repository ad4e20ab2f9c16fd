// The buttons that apply Python's suggested fixes to the party, and the Undo for each.
import { signal } from "@preact/signals";
import { description, say } from "../description";
import { changeValues, draft } from "../party/state";
import type { Change, Fix } from "../python/protocol";
import { goTo } from "./navigation";

/** The last fix applied in each place, which is a field's id or the estimate's, and the values that it replaced. */
const appliedFixes = signal<Record<string, { fix: Fix; before: Change }>>({});

/** A button for each fix. `place` is the id of the field or box that they are in, where the Undo will appear. */
export function Fixes({ fixes, place }: { fixes: Fix[]; place: string }) {
  const apply = (fix: Fix) => {
    const before = Object.fromEntries(Object.keys(fix.change).map((id) => [id, draft.value.values[id] ?? null]));
    if (isInEffect(fix)) return; // This is a second click, before Python's answer has removed the button.
    appliedFixes.value = { ...appliedFixes.value, [place]: { fix, before } };
    changeValues(fix.change);
    // The focus must move, since this button is about to go.
    requestAnimationFrame(() => document.getElementById(`undo-${place}`)?.focus());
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

/**
 * A line that names the last fix applied in `place`, with an Undo that restores only the values that it changed and
 * then focuses the element `focusId`. It goes once the host changes those values again.
 */
export function UndoFix({ place, focusId }: { place: string; focusId: string }) {
  const last = appliedFixes.value[place];
  if (!last || !isInEffect(last.fix)) return null;
  const undo = () => {
    appliedFixes.value = Object.fromEntries(
      Object.entries(appliedFixes.value).filter(([otherPlace]) => otherPlace !== place),
    );
    changeValues(last.before);
    goTo(focusId, "nearest");
  };
  return (
    <p class="way-back">
      <span id={`done-${place}`}>{say("applied", { change: last.fix.label })}</span>{" "}
      <button id={`undo-${place}`} type="button" class="link" aria-describedby={`done-${place}`} onClick={undo}>
        {say("undo")}
      </button>
    </p>
  );
}

/** Removes the Undo of every fix that has been applied. */
export function forgetFixes(): void {
  appliedFixes.value = {};
}

description.subscribe(forgetFixes); // Their labels would still be in the old language.

/** Returns whether the current party already has every value that this fix would set. */
function isInEffect(fix: Fix): boolean {
  const { values } = draft.value;
  return Object.entries(fix.change).every(
    ([id, value]) => JSON.stringify(values[id] ?? null) === JSON.stringify(value),
  );
}
