/** The id of a field's control. */
export function controlId(field: string): string {
  return `field-${field}`;
}

/** Brings an element into view, out of any fold, and gives it the focus. */
export function goTo(id: string, block: ScrollLogicalPosition = "start"): void {
  const target = document.getElementById(id);
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView({ block });
  target?.focus({ preventScroll: true });
}
