// The host's answers in the lobby, which the device keeps until the game starts. They are a stored format.
import type { LobbyScreen } from "./protocol";
import { storedLobby, storeLobby } from "./store";

/** One name in the lobby's list. */
export interface Guest {
  name: string;
  isHere: boolean;
  /** The number on this player's slip, as the host typed it. */
  number: string;
}
/** Who is here in one circle. */
export interface Room {
  guests: Guest[];
  /** The head count, as it was typed. */
  players: string;
}
/** All that the host has answered so far, in every circle. */
export interface LobbyAnswers {
  /** The fingerprint of the party that was asked about. */
  party: string;
  circle: number;
  draw: string;
  /** By circle. */
  rooms: Room[];
}

/** Stores the lobby's answers on the device, so that a reload doesn't lose them. */
export function keepAnswers(answers: LobbyAnswers): void {
  storeLobby(JSON.stringify(answers));
}

/** Returns the lobby's usual answers, with whichever of the kept ones still apply to it. */
export function restoreAnswers(lobby: LobbyScreen): LobbyAnswers {
  const kept = readKept();
  const isSameParty = kept.party === lobby.party;
  const keptRooms = recordsIn(kept.rooms);
  const hasSameCircles = keptRooms.length === lobby.circles.length;
  const rooms = lobby.circles.map(({ names, players }, circle) => {
    const guests = (names ?? lobby.everyone).map((name) => ({ name, isHere: names !== null, number: "" }));
    const keptRoom = hasSameCircles ? (keptRooms[circle] ?? {}) : {};
    const restored = withKeptAnswers(guests, recordsIn(keptRoom.guests));
    const room = withGuests({ guests, players: String(players) }, restored, names !== null);
    return isSameParty && typeof keptRoom.players === "string" ? { ...room, players: keptRoom.players } : room;
  });
  const draw = lobby.draws.find(({ value }) => value === kept.draw) ?? lobby.draws[0];
  return {
    party: lobby.party ?? "",
    circle: typeof kept.circle === "number" && kept.circle in rooms ? kept.circle : 0,
    draw: draw?.value ?? "",
    rooms,
  };
}

/** Returns the room with these guests. With `countFollowsTicks`, its head count changes by as much as the ticks do. */
export function withGuests(room: Room, guests: Guest[], countFollowsTicks: boolean): Room {
  const change = countFollowsTicks ? guestsHere(guests).length - guestsHere(room.guests).length : 0;
  const players = Math.max(guestsHere(guests).length, (Number(room.players) || 0) + change);
  return { guests, players: String(players) };
}

/** Returns the guests who are ticked as being here. */
export function guestsHere(guests: Guest[]): Guest[] {
  return guests.filter(({ isHere }) => isHere);
}

/**
 * Returns the guests with the ticks and numbers that were stored for them. They are matched by name, and namesakes in
 * order, so that adding a name to the party loses nobody's number.
 */
function withKeptAnswers(guests: Guest[], kept: Record<string, unknown>[]): Guest[] {
  const unmatched = [...kept];
  return guests.map((guest) => {
    const place = unmatched.findIndex(({ name }) => name === guest.name);
    if (place < 0) return guest;
    const { isHere, number } = unmatched[place] ?? {};
    unmatched.splice(place, 1);
    return typeof isHere === "boolean" && typeof number === "string" ? { ...guest, isHere, number } : guest;
  });
}

/** Returns the stored answers, not yet validated, or {} if there are none or they aren't JSON. */
function readKept(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(storedLobby() ?? "{}") as object) };
  } catch {
    return {};
  }
}

/** Returns each item of a stored list as an object, or [] if the value isn't a list. */
function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.map((item: unknown) => ({ ...(item as object) })) : [];
}
