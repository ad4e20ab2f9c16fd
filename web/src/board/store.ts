// Where the device keeps the game. Only Python reads or writes what is in it. docs/board.md has the format.
import { HOME } from "../party/storage";

const GAME = `${HOME}:game`;
const OPEN = `${HOME}:board-is-open`;

export const storedGame = () => read(GAME);
/** Whether the device took it. */
export const storeGame = (text: string | null) => write(GAME, text);
export const wasOpen = () => read(OPEN) !== null;
export const noteOpen = (isOpen: boolean) => void write(OPEN, isOpen ? "yes" : null);

export function isGamesKey({ key }: StorageEvent): boolean {
  return key === null || key === GAME;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
