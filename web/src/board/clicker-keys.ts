// What each key of a keyboard or a presenter's clicker means. The host's window and the room's both read keys by this.

/** What a key asks of the board. */
export type Command = "next" | "previous" | "play" | "undo";

/** A clicker's third button sends B, a full stop or F5, depending on its make. */
const COMMAND_OF_KEY: Record<string, Command> = {
  pagedown: "next",
  pageup: "previous",
  enter: "play",
  b: "play",
  ".": "play",
  f5: "play",
};

/** Returns the command that a key press stands for, or undefined if the key is the browser's to handle. */
export function commandOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Command | undefined {
  // Choosing one of a text box's suggestions sends a keydown that has no key.
  const name = (key as string | undefined)?.toLowerCase() ?? "";
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return name === "z" && !shiftKey ? "undo" : undefined;
  return COMMAND_OF_KEY[name];
}

/** Returns whether a key is being held down, and would make or undo a move with each repeat. */
export function isHeldTooLong({ repeat }: KeyboardEvent, command: Command): boolean {
  return repeat && (command === "play" || command === "undo");
}
