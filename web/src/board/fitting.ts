// Shrinks text until all of it fits its box, so that no name is ever cut short.
// A box has the class "fitted", a size that doesn't depend on its text, and one child, which holds the text.
// If a style gives that child a smallest size, as a note has, the text is cut short once it is down to that.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const STEP = 0.88;
/** Below this share of its size, text may break inside a word. */
const SMALLEST_WITH_WHOLE_WORDS = 0.45;
const SMALLEST = 0.15;
/** Allows for a browser's rounding of font sizes. */
const ROUNDING = 1.01;

/** The text and size that each box was last fitted for, so that a move refits only the boxes that it changed. */
const fittedFor = new WeakMap<Element, string>();

/** Keeps the text fitted in each such box within an element, after every render and whenever it is resized. */
export function useFitting(root: RefObject<HTMLElement | null>): void {
  const fit = () => fitBoxes([...(root.current?.querySelectorAll<HTMLElement>(".fitted") ?? [])]);
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(fit);
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);
}

/** Sets --fit on each box that has changed. They shrink in step, so that the browser lays them all out at once. */
function fitBoxes(boxes: HTMLElement[]): void {
  let tooFull = boxes.filter((box) => {
    const state = [box.clientWidth, box.clientHeight, box.textContent].join();
    const hasChanged = fittedFor.get(box) !== state;
    fittedFor.set(box, state);
    return hasChanged;
  });
  for (let scale = 1; tooFull.length > 0 && scale > SMALLEST; scale *= STEP) {
    for (const { style, dataset } of tooFull) {
      delete dataset.lines;
      style.setProperty("--fit", String(scale));
      style.overflowWrap = scale < SMALLEST_WITH_WHOLE_WORDS ? "anywhere" : "normal";
    }
    tooFull = tooFull.filter(overflows);
    const toCut = tooFull.filter((box) => isHeldAbove(box, scale));
    cutShort(toCut);
    tooFull = tooFull.filter((box) => !toCut.includes(box));
  }
}

/** Returns whether a box's text is larger than this share of the box's own size, because it can't be any smaller. */
function isHeldAbove(box: HTMLElement, scale: number): boolean {
  const sizeOf = (element: Element) => parseFloat(getComputedStyle(element).fontSize);
  return sizeOf(box.firstElementChild ?? box) > sizeOf(box) * scale * ROUNDING;
}

/** Tells each box's style how many lines of its text it has room for. */
function cutShort(boxes: HTMLElement[]): void {
  const lineHeight = (box: HTMLElement) => parseFloat(getComputedStyle(box.firstElementChild ?? box).lineHeight);
  const counts = boxes.map((box) => String(Math.max(1, Math.floor(box.clientHeight / lineHeight(box)))));
  boxes.forEach((box, place) => {
    box.dataset.lines = counts[place];
    box.style.setProperty("--lines", counts[place] ?? "");
  });
}

/** Returns whether a box's text is wider or taller than the box. */
function overflows(box: HTMLElement): boolean {
  const text = box.firstElementChild;
  return text !== null && (text.scrollWidth > box.clientWidth || text.clientHeight > box.clientHeight);
}
