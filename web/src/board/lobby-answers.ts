// The host's answers in the lobby, which the device keeps until the game starts. docs/board.md has the format.
import type { LobbyScreen } from "./protocol";
import { storedLobby, storeLobby } from "./store";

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
export interface LobbyAnswers {
  party: string;
  circle: number;
  draw: string;
  /** By circle. */
  rooms: Room[];
}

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
    const keptRoom = (hasSameCircles && keptRooms[circle]) || {};
    const restored = withKeptAnswers(guests, recordsIn(keptRoom.guests));
    const room = withGuests({ guests, players: String(players) }, restored, names !== null);
    return isSameParty && typeof keptRoom.players === "string" ? { ...room, players: keptRoom.players } : room;
  });
  return {
    party: lobby.party ?? "",
    circle: typeof kept.circle === "number" && kept.circle in rooms ? kept.circle : 0,
    draw: (lobby.draws.find(({ value }) => value === kept.draw) ?? lobby.draws[0])?.value ?? "",
    rooms,
  };
}

/** Returns the room with other ticks. If the party said who is in this circle, the head count follows each tick. */
export function withGuests(room: Room, guests: Guest[], countFollowsTicks: boolean): Room {
  const change = countFollowsTicks ? guestsHere(guests).length - guestsHere(room.guests).length : 0;
  const players = Math.max(guestsHere(guests).length, (Number(room.players) || 0) + change);
  return { guests, players: String(players) };
}

export function guestsHere(guests: Guest[]): Guest[] {
  return guests.filter(({ isHere }) => isHere);
}

/** Matches guests by name, and namesakes in order, so that adding a name to the party loses nobody's number. */
function withKeptAnswers(guests: Guest[], kept: Record<string, unknown>[]): Guest[] {
  const unmatched = [...kept];
  return guests.map((guest) => {
    const place = unmatched.findIndex(({ name }) => name === guest.name);
    const [{ isHere, number } = {}] = place < 0 ? [] : unmatched.splice(place, 1);
    return typeof isHere === "boolean" && typeof number === "string" ? { ...guest, isHere, number } : guest;
  });
}

function readKept(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(storedLobby() ?? "{}") as object) };
  } catch {
    return {};
  }
}

function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.map((item: unknown) => ({ ...(item as object) })) : [];
}
