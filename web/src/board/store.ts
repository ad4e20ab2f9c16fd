// Stores the saved game, which only Python reads, and the lobby's answers in the device's localStorage.
import { STORAGE_PREFIX } from "../party/local-storage";

const GAME = `${STORAGE_PREFIX}:game`;
const LOBBY = `${STORAGE_PREFIX}:lobby-1`;
const OPEN = `${STORAGE_PREFIX}:board-is-open`;

/** Returns the text of the stored game, or null if there is none. */
export const storedGame = () => read(GAME);
/** Stores a game's text, or deletes it for null. Returns whether that succeeded. */
export const storeGame = (text: string | null) => write(GAME, text);
/** Returns the lobby's stored answers as JSON, or null if there are none. */
export const storedLobby = () => read(LOBBY);
/** Stores the lobby's answers, or deletes them for null. */
export const storeLobby = (text: string | null) => void write(LOBBY, text);
/** Returns whether the board was open when the page was last left. */
export const wasOpen = () => read(OPEN) !== null;
/** Stores whether the board is open, so that a reload can go back to it. */
export const noteOpen = (isOpen: boolean) => void write(OPEN, isOpen ? "yes" : null);

/** Returns whether another tab's change to storage may have changed the stored game. */
export function isGamesKey({ key }: StorageEvent): boolean {
  return key === null || key === GAME;
}

/** Returns whether another tab's change to storage may have changed the lobby's answers. */
export function isLobbysKey({ key }: StorageEvent): boolean {
  return key === null || key === LOBBY;
}

/** Returns the text under a key of localStorage, or null if there is none or storage is blocked. */
function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Writes text under a key of localStorage, or removes the key for null. Returns false if storage is full or blocked. */
function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
