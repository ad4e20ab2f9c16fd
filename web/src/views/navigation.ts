// Finds elements of the page and scrolls to them, on whichever step they are.
import { showStep } from "../address-bar";
import { description, findField } from "../description";
import { GUEST_LIST } from "../party/drafts";
import type { Step } from "../python/protocol";
import { fieldsIn, sections } from "../sections";
import { step } from "../steps";

/** The draw isn't a field, but its problems have this as their field's id, and its panel stands in for a control. */
export const DRAW = "draw";

/** Returns the HTML id of the control for the field with this id. */
export function controlId(field: string): string {
  return `field-${field}`;
}

/** Scrolls to the element with this id and focuses it, opening any fold that it is in. `block` says where it lands. */
export function goTo(id: string, block: ScrollLogicalPosition = "start"): void {
  const target = document.getElementById(id);
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView({ block });
  target?.focus({ preventScroll: true });
}

/** Returns the step that has the field with this id, which is the current step whenever that has it. */
export function stepOfField(field: string): Step {
  const isInDrawPanel = field === DRAW || description.value.withTheSlips.includes(field);
  if (isInDrawPanel) return document.getElementById(controlId(DRAW)) ? step.value : "print";
  const placedId = findField(GUEST_LIST)?.dependents.includes(field) ? GUEST_LIST : field;
  const section = sections.value.find((candidate) => fieldsIn(candidate).includes(placedId));
  const steps = section?.steps ?? [];
  return steps.includes(step.value) ? step.value : (steps[0] ?? step.value);
}

/** Shows the step that has a field, and goes to the field's control or, if it has none in view, to its problems. */
export function goToField(field: string): void {
  showStep(stepOfField(field));
  requestAnimationFrame(() => {
    const id = controlId(field);
    goTo(document.getElementById(id) ? id : `${id}-problems`, "center");
  });
}
