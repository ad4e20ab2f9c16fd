// What printkit/board/ says. Every sentence and every legal move comes from there.
import type { Change, Draft } from "../python/protocol";

/** Seconds since 1970, and minutes ahead of UTC. */
export type Now = [number, number];

export interface Action {
  what: string;
  numbers?: number[];
  texts?: Record<string, string>;
}
export interface Button {
  label: string;
  action: Action;
}
/** In seconds, as of the request. */
export interface Countdown {
  left: number;
  runs: boolean;
}
export interface Look {
  style: string;
  picture: string;
  /** As the drawings take it. */
  accent: string;
  colours: Record<string, string>;
}

export type Ring = "move-timer" | "halfway" | "alarm";
/** An alarm or a timer that is running or ringing, which must reach the host even while the board is closed. */
export interface Alert {
  headline: string;
  /** null for a secret alarm, and once time is up. */
  countdown: Countdown | null;
  /** null until time is up. */
  ring: Ring | null;
  /** Stops the ring. */
  button: Button | null;
}

interface Frame {
  /** A fingerprint of the party that the game comes from, which differs once that party has changed. */
  party?: string;
  alert?: Alert | null;
  language: string;
  words: Record<string, string>;
  heading: string;
  title: string;
  look: Look | null;
  /** Until it has, there is nothing to keep. */
  hasBegun?: boolean;
  /** Whether this game has a timer or an alarm. */
  makesSound?: boolean;
  /** When the screen will be out of date, in seconds since 1970. */
  wakeAt?: number | null;
}

export interface MessageScreen extends Frame {
  kind: "unreadable" | "none";
  message: string;
}

export interface Circle {
  label: string;
  players: number;
  /** null where only the host knows, who then ticks them among everyone's. */
  names: string[] | null;
}
export interface LobbyScreen extends Frame {
  kind: "lobby";
  circles: Circle[];
  everyone: string[];
  draws: { value: string; label: string; hint: string; takesNumbers: boolean }[];
}
/** Numbers are as they were typed. */
export interface Answers {
  circle: number;
  draw: string;
  players: string;
  here: { name: string; number: string }[];
}

export interface Gift {
  name: string;
  note: string;
  holder: string;
  /** null if no player has it. */
  seat: number | null;
  marks: number;
  marksInWords: string;
  /** The host's word for it, if it is. */
  frozen: string;
  isWrapped: boolean;
  /** Of its objection, if it can't be taken. */
  cause: string | null;
  /** Several where the mover must say which gift they give up. */
  choices: Button[];
}
export interface Results {
  /** What the rules have left for the room to do. */
  toDo: string;
  facts: string[];
  mostStolen: number[];
  offer: { label: string; change: Change } | null;
  text: string;
}
export interface StealScreen extends Frame {
  kind: "steal";
  turn: { why: string; who: string; slip: string; next: string };
  hint: string;
  news: string;
  main: Button | null;
  /** For a number or a name that nobody may answer to. */
  skip: Button | null;
  /** Whom the host may have drawn. */
  bowl: Button[];
  die: { face: number | null; needs: string } | null;
  timer: Countdown | null;
  gifts: Gift[];
  /** The gift that last moved. */
  latest: number | null;
  /** The gift that "What is it?" asks about. */
  toDescribe: number | null;
  /** The tags that are still to come. */
  pile: string[];
  freeze: number | null;
  /** By cause: a lead, and the rest. */
  objections: Record<string, [string, string]>;
  time: { gone: string; ends: string; advice: string; isPileOnlyDue: boolean; isPaused: boolean } | null;
  /** By seat. */
  players: { called: string; name: string; slip: string; hasLeft: boolean }[];
  /** The party's names that no seat has. */
  guests: string[];
  may: Record<"undo" | "join" | "leave" | "pileOnly" | "trade", boolean>;
  rulings: Record<"latecomer" | "leaving", string>;
  longestTyped: number;
  end: Results | null;
}

export interface Alarm {
  stage: "ready" | "running" | "paused" | "halfway" | "ringing" | "done";
  headline: string;
  detail: string;
  /** null for a secret one. */
  countdown: Countdown | null;
  button: Button | null;
}
export interface DiceScreen extends Frame {
  kind: "dice";
  chart: { faces: number[]; action: string; label: string }[];
  /** In a throw. */
  dice: number;
  question: string;
  foot: string;
  stop: string;
  alarm: Alarm | null;
}

export type Screen = MessageScreen | LobbyScreen | StealScreen | DiceScreen;

export type BoardRequest = { now: Now } & (
  | { request: "lobby"; draft: Draft }
  | { request: "begin"; draft: Draft; answers: Answers }
  | { request: "play"; saved: string; tapped: Action | null; language: string }
);
export interface Reply {
  /** null leaves the last one in view. */
  screen: Screen | null;
  saved: string | null;
  refusal: string;
}
