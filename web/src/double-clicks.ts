// Makes a double click or a double tap count as one click.
import { draft } from "./party/state";
import { isHandheld } from "./platform";
import type { Draft } from "./python/protocol";

const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 600;
const FINGER_PX = 16;

let lastClick: MouseEvent | undefined;

/**
 * Returns whether a click is the second of a double click. A phone reports only the quickest pairs of taps as double,
 * so a tap on a different button, soon after the last and in the same spot, counts too.
 */
function isSecondHalf(click: MouseEvent): boolean {
  if (click.detail > 1) return true;
  if (!isHandheld || !lastClick || !click.detail || click.target === lastClick.target) return false;
  const distance = Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY);
  return click.timeStamp - lastClick.timeStamp < SLOW_DOUBLE_TAP_MS && distance < FINGER_PX;
}

/**
 * Stops the second half of each double click from reaching a button, since it would land on whatever the first half
 * had put there. A stepper's buttons, and any with the class "repeats", still get every click. Call it once.
 */
export function ignoreDoubleClicks(): void {
  const onClick = (click: MouseEvent) => {
    if (!(click.target instanceof Element && click.target.closest("button:not(.stepper *, .repeats)"))) return;
    if (isSecondHalf(click)) click.stopPropagation();
    else lastClick = click;
  };
  addEventListener("click", onClick, { capture: true });
}

/**
 * Wraps a button's action so that it isn't started twice. A call while the action is running only waits for it, and a
 * call straight after the last, with the party unchanged, is taken for a double tap.
 */
export function oncePerClick(action: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let lastCall: { time: number; party: Draft } | undefined;
  return async () => {
    const isDoubleTap = lastCall?.party === draft.value && performance.now() - lastCall.time < DOUBLE_TAP_MS;
    lastCall = { time: performance.now(), party: draft.value };
    if (!isDoubleTap) running ??= action().finally(() => (running = undefined));
    await running;
  };
}
