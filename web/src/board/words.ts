// The board's fixed labels, for the views that the room's window shares. Those can't use `say`, which needs the game.
import type { BoardWord, Frame } from "./protocol";

/** Returns one of the board's fixed labels, in a screen's language. */
export function wordOf({ words }: Frame, key: BoardWord): string {
  return words[key];
}
