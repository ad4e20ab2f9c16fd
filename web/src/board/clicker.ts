// Plays the board from a keyboard or a presenter's clicker, by moving a highlight through its buttons.
// The highlight visits each enabled element that has a `data-stop`, in the document's order, or else every button of
// the dialog that is open. So a new view needs only to mark its legal moves.
import { signal } from "@preact/signals";
import { commandOf, isHeldTooLong, type Command } from "./clicker-keys";
import { isOpen, isWaiting, pendingTaps } from "./game";
import { enlarge } from "./pictures";
import type { Highlight } from "./room-messages";

const UNDO = "[data-stop=undo]";
const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** What is highlighted, for the room's screen to show too, or null. */
export const highlight = signal<Highlight | null>(null);

/** Whether the host is playing by these keys. A tap or the Tab key turns the highlight off. */
let isOn = false;
/** The button that the host has moved the highlight to. While it is null, the usual choice is highlighted. */
let chosen: HTMLElement | null = null;
let commands = Promise.resolve();

/** Starts listening for keys, and keeping the highlight and the focus on the board in `container`. Call it once. */
export function listenForKeys(container: HTMLElement): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") turnOff();
    const command = commandOf(event);
    if (!command || !takesKeys()) return;
    const isOnAControl = event.target instanceof Element && event.target.matches("button, a, input");
    if (event.key === "Enter" && isOnAControl && !isOn) return;
    event.preventDefault();
    if (!isHeldTooLong(event, command)) obey(command);
  });
  addEventListener("pointerdown", turnOff);
  const onRender = () => {
    showHighlight();
    rescueFocus();
  };
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["disabled", "data-stop"] };
  new MutationObserver(onRender).observe(container, changes);
}

/** Carries out a key's command, unless the host is typing. It waits for the screen that any earlier key leads to. */
export function obey(command: Command): void {
  if (!takesKeys()) return;
  commands = commands
    .then(pendingTaps)
    .then(() => carryOut(command))
    .catch(console.error);
}

/** Returns whether the board is ready for a move, and the host isn't typing. */
function takesKeys(): boolean {
  return isOpen.value && !isWaiting.value && !document.activeElement?.matches(TEXT_BOX);
}

/** Moves the highlight, presses its button, or presses Undo. With no highlight, a key only brings it into view. */
function carryOut(command: Command): void {
  const stops = findStops();
  const current = highlightedAmong(stops);
  enlarge(null);
  chosen = null;
  if (command === "undo") {
    stops.find((stop) => stop.matches(UNDO))?.click();
  } else if (command === "play") {
    current?.click();
  } else if (current) {
    const step = command === "next" ? 1 : -1;
    chosen = stops.at((stops.indexOf(current) + step) % stops.length) ?? null;
  } else {
    chosen = usualChoice(stops) ?? stops[0] ?? null;
  }
  isOn ||= command !== "undo";
  showHighlight();
}

/** Hides the highlight until the next key. */
function turnOff(): void {
  isOn = false;
  chosen = null;
  showHighlight();
}

/** Returns the buttons that the highlight can visit now. */
function findStops(): HTMLElement[] {
  const isInDialog = document.querySelector("#board dialog") !== null;
  return [
    ...document.querySelectorAll<HTMLElement>(
      isInDialog ? "#board dialog button:enabled" : "#board [data-stop]:enabled",
    ),
  ];
}

/** Returns the button that a stray press does least harm to: the main one, or the first that loses nothing. */
function usualChoice(stops: HTMLElement[]): HTMLElement | undefined {
  return stops.find((stop) => stop.matches(".main")) ?? stops.find((stop) => !stop.matches(`${UNDO}, .grave`));
}

/** Returns the one of `stops` that has the highlight, if any has. */
function highlightedAmong(stops: HTMLElement[]): HTMLElement | undefined {
  if (!isOn) return undefined;
  return stops.find((stop) => stop === chosen) ?? usualChoice(stops);
}

/** Marks the highlighted button, gives it the focus so that a screen reader names it, and updates `highlight`. */
function showHighlight(): void {
  const current = takesKeys() ? highlightedAmong(findStops()) : undefined;
  const previous = document.querySelector("[data-highlighted]") ?? undefined;
  if (current !== previous) {
    previous?.removeAttribute("data-highlighted");
    current?.setAttribute("data-highlighted", "");
    current?.focus();
  }
  const shown = current ? describe(current) : null;
  if (JSON.stringify(shown) !== JSON.stringify(highlight.peek())) highlight.value = shown;
}

/** Returns what the room is told of a highlighted button. */
function describe(button: HTMLElement): Highlight {
  return {
    stop: button.dataset.stop ?? "",
    label: button.dataset.label ?? button.textContent,
    question: button.closest("dialog")?.querySelector("h2")?.textContent ?? "",
  };
}

/** Moves the focus to the usual choice if the button that had it has gone, as a name does once it is picked. */
function rescueFocus(): void {
  if (!takesKeys() || !document.activeElement?.matches("body, :disabled")) return;
  (usualChoice(findStops()) ?? document.getElementById("board"))?.focus({ preventScroll: true });
}
