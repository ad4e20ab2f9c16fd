// Buttons that change the party, and the way back from each.
import { signal } from "@preact/signals";
import { description, say } from "../description";
import { changeValues, draft } from "../party/state";
import type { Change, Fix } from "../python/protocol";
import { goTo } from "./navigation";

/** By the place whose button it was: a field, or the estimate. */
const appliedFixes = signal<Record<string, { fix: Fix; before: Change }>>({});

export function Fixes({ fixes, place }: { fixes: Fix[]; place: string }) {
  const apply = (fix: Fix) => {
    const before = Object.fromEntries(Object.keys(fix.change).map((id) => [id, draft.value.values[id] ?? null]));
    if (isInEffect(fix)) return; // a second click, before the answer has taken the button away
    appliedFixes.value = { ...appliedFixes.value, [place]: { fix, before } };
    changeValues(fix.change);
    requestAnimationFrame(() => document.getElementById(`undo-${place}`)?.focus()); // this button is about to go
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

/** It puts back only what the fix changed, and goes once the host has changed that again. */
export function UndoFix({ place, home: focusId }: { place: string; home: string }) {
  const last = appliedFixes.value[place];
  if (!last || !isInEffect(last.fix)) return null;
  const undo = () => {
    appliedFixes.value = Object.fromEntries(Object.entries(appliedFixes.value).filter(([its]) => its !== place));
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

export function forgetFixes(): void {
  appliedFixes.value = {};
}

description.subscribe(forgetFixes); // their labels are in the language that has just been left

function isInEffect(fix: Fix): boolean {
  const { values } = draft.value;
  return Object.entries(fix.change).every(
    ([id, value]) => JSON.stringify(values[id] ?? null) === JSON.stringify(value),
  );
}
