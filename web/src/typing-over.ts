// Lets the host type over a short value, such as a number or a time. A finger can't aim between two digits, so a caret
// there would turn 14 and 23 into 1234.

const SHORT_BOXES = "input[inputmode=numeric], .field.short input";

/** Makes every tap on a short box, on the page or on the board, select all of its text. Call it once. */
export function selectShortValuesOnTap(): void {
  const selectAll = (event: Event) => {
    const box = event.target;
    if (!(box instanceof HTMLInputElement && box.matches(SHORT_BOXES))) return;
    // Otherwise the press would replace the selection with a caret.
    if (event.type === "mousedown") event.preventDefault();
    box.focus();
    box.select();
  };
  // Browsers place the caret at different moments of a tap.
  for (const type of ["mousedown", "focusin", "click"]) addEventListener(type, selectAll);
}
