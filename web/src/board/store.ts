// Where the device keeps the game, which only Python reads, and the answers typed before it. docs/board.md has the formats.
import { HOME } from "../party/storage";

const GAME = `${HOME}:game`;
const LOBBY = `${HOME}:lobby-1`;
const OPEN = `${HOME}:board-is-open`;

export const storedGame = () => read(GAME);
/** Returns whether the device took it. */
export const storeGame = (text: string | null) => write(GAME, text);
export const storedLobby = () => read(LOBBY);
export const storeLobby = (text: string | null) => void write(LOBBY, text);
export const wasOpen = () => read(OPEN) !== null;
export const noteOpen = (isOpen: boolean) => void write(OPEN, isOpen ? "yes" : null);

export function isGamesKey({ key }: StorageEvent): boolean {
  return key === null || key === GAME;
}

export function isLobbysKey({ key }: StorageEvent): boolean {
  return key === null || key === LOBBY;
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
