// Finds elements of the page and scrolls to them.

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
