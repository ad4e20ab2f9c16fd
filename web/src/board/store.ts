// Stores the saved game, which only Python reads, its last screen and the lobby's answers in the device's localStorage.
import { STORAGE_PREFIX } from "../party/local-storage";
import type { RoomScreen, Screen } from "./protocol";

const GAME = `${STORAGE_PREFIX}:game`;
const LOBBY = `${STORAGE_PREFIX}:lobby-1`;
const OPEN = `${STORAGE_PREFIX}:board-is-open`;
const LAST_SCREEN = `${STORAGE_PREFIX}:last-screen`;

/** A screen of a game, the room's view of it, and when Python was asked for it, in seconds since 1970. */
export interface TimedScreen {
  screen: Screen;
  room: RoomScreen | null;
  askedAt: number;
}

/** Returns the text of the stored game, or null if there is none. */
export const storedGame = () => read(GAME);
/** Returns the lobby's stored answers as JSON, or null if there are none. */
export const storedLobby = () => read(LOBBY);
/** Stores the lobby's answers, or deletes them for null. */
export const storeLobby = (text: string | null) => void write(LOBBY, text);
/** Returns whether the board was open when the page was last left. */
export const wasOpen = () => read(OPEN) !== null;
/** Stores whether the board is open, so that a reload can go back to it. */
export const noteOpen = (isOpen: boolean) => void write(OPEN, isOpen ? "yes" : null);

/** Stores a game's text, or deletes it for null, and deletes the last screen. Returns whether that succeeded. */
export function storeGame(text: string | null): boolean {
  write(LAST_SCREEN, null); // This comes first, so that the game can have the screen's room.
  return write(GAME, text);
}

/** Stores a screen of the game with this text, if that is the stored game. `release` is the one that made the screen. */
export function storeLastScreen(shown: TimedScreen, game: string, release: string): void {
  if (game === storedGame()) write(LAST_SCREEN, JSON.stringify({ ...shown, game, release }));
}

/** Returns the last screen if this release made it of the stored game, as that now stands. Otherwise returns null. */
export function storedLastScreen(release: string): TimedScreen | null {
  try {
    const last = JSON.parse(read(LAST_SCREEN) ?? "{}") as TimedScreen & { game?: string; release?: string };
    return last.release === release && last.game === storedGame() ? last : null;
  } catch {
    return null;
  }
}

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
