// A double click counts once, or its second half would land on whatever the first had put there. Steppers and the
// like count each.
import { isHandheld } from "./platform";

const SLOW_DOUBLE_TAP_MS = 600;
const FINGER_PX = 16;

let lastClick: MouseEvent | undefined;

/** A phone counts only the quickest pairs of taps, so a slower one is told by a new button under the same finger. */
function isSecondHalf(click: MouseEvent): boolean {
  if (click.detail > 1) return true;
  if (!isHandheld || !lastClick || !click.detail || click.target === lastClick.target) return false;
  const distance = Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY);
  return click.timeStamp - lastClick.timeStamp < SLOW_DOUBLE_TAP_MS && distance < FINGER_PX;
}

addEventListener(
  "click",
  (click) => {
    if (!(click.target instanceof Element && click.target.closest("button:not(.stepper *, .repeats)"))) return;
    if (isSecondHalf(click)) click.stopPropagation();
    else lastClick = click;
  },
  { capture: true },
);
