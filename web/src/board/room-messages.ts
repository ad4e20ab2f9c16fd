// All that passes between the host's window and the room's.
import { STORAGE_PREFIX } from "../party/local-storage";
import type { Command } from "./clicker-keys";
import type { Frame, RoomScreen } from "./protocol";

/** The name of the BroadcastChannel. Neither window needs a handle to the other, so either can be reloaded. */
export const ROOM_CHANNEL = `${STORAGE_PREFIX}:room`;

/** The button that the clicker's highlight is on. */
export interface Highlight {
  /** Its `data-stop`, such as "gift-3", or "" in a dialog. */
  stop: string;
  label: string;
  /** The heading of the dialog that it is in, or "". */
  question: string;
}

/** The addresses of a gift's picture, in two sizes. They last as long as the host's window does. */
export interface PictureUrls {
  small: string;
  large: string;
}

/** Everything that the room's screen shows. Nothing in it may be a secret. */
export interface Scene {
  /** Python's public view of the game, or null if no game has begun. */
  view: RoomScreen | null;
  /** The party's name and style, or null if the host has neither a game nor a lobby. */
  party: Pick<Frame, "language" | "heading" | "title" | "look"> | null;
  /** When the view's countdowns were read, in seconds since 1970. */
  askedAt: number;
  highlight: Highlight | null;
  /** Why the gift that the host tapped can't be taken. */
  ruling: { lead: string; rest?: string } | null;
  /** By gift. */
  pictures: (PictureUrls | null)[];
  /** The gift whose picture is shown large. */
  enlarged: number | null;
}

/** Identifies the tab that sent a message, since the host may have the page open in several. */
export interface Sender {
  id: number;
  /** When the host last used the board in that tab, in milliseconds since 1970, or 0 if it is closed there. */
  usedAt: number;
  release: string;
}

/** A message from the host's window: a new scene, or just the answer to a roll call. */
export interface HostMessage {
  from: Sender;
  scene?: Scene;
}

/** A message from the room's window: a roll call, which names the tab whose scene it has, or a key for that tab. */
export interface RoomMessage {
  following: number | null;
  command?: Command;
}
