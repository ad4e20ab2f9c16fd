// Generated from printkit/board/ by `make protocol`. Edit the Python, and not this file.

/** the key of a fixed label, from `[words]` in board.toml */
export type BoardWord =
  | "back"
  | "back-to-game"
  | "call-it"
  | "cancel"
  | "clear"
  | "clear-detail"
  | "clear-question"
  | "close"
  | "copied"
  | "copy"
  | "copy-by-hand"
  | "describe"
  | "earlier-game"
  | "fewer"
  | "full-screen"
  | "getting-ready"
  | "gifts"
  | "give-which"
  | "join"
  | "join-name"
  | "join-now"
  | "labels"
  | "leave"
  | "more"
  | "more-players"
  | "new-game"
  | "not-kept"
  | "other-tab"
  | "pace-used"
  | "pause"
  | "pile-only"
  | "play-on"
  | "players"
  | "restart-timer"
  | "results"
  | "resume"
  | "roll"
  | "save"
  | "sound-off"
  | "start"
  | "stop"
  | "stop-detail"
  | "stop-question"
  | "their-number"
  | "trade"
  | "trade-how"
  | "try-ring"
  | "undo"
  | "which-circle"
  | "which-order"
  | "who-is-here"
  | "who-leaves"
  | "whose-move"
  | "wrapped";

/** The kit's style, which the board copies. */
export interface Look {
  style: string;
  /** the name of one of the style's drawings */
  picture: string;
  /** the colour that replaces the accent in the drawings, as #rrggbb */
  accent: string;
  /** by role, such as "main" or "ink" */
  colours: Record<string, string>;
}

/** The fields that every screen has. */
export interface Frame {
  language: string;
  words: Record<BoardWord, string>;
  /** the game's name */
  heading: string;
  /** the party's title, with the circle */
  title: string;
  look: Look | null;
  /** a hash of the party that the game came from, which differs once that party is edited */
  party?: string;
}

/** Says that the saved game can't be read, or that this kind of game has no board. */
export interface MessageScreen extends Frame {
  kind: "unreadable" | "none";
  message: string;
}

/** One of the party's circles, of which the host picks the one that this device runs. */
export interface Circle {
  label: string;
  players: number;
  /** null if only the host knows who is in it, and ticks them among everyone's names */
  names: string[] | null;
}

/** One way to decide the order of play. */
export interface DrawOption {
  value: string;
  label: string;
  hint: string;
  /** whether the host types the number on each guest's slip */
  takesNumbers: boolean;
}

/** The questions before a game: which circle this is, who is here, and how the order is drawn. */
export interface LobbyScreen extends Frame {
  kind: "lobby";
  circles: Circle[];
  /** the names of all the party's players */
  everyone: string[];
  draws: DrawOption[];
}

/** The time left on an alarm or a timer, which the page counts down by itself. */
export interface Countdown {
  /** in seconds, at the time of the request */
  left: number;
  /** false while it is paused */
  runs: boolean;
}

/** What has run out, which decides how long the page rings. */
export type Ring = "move-timer" | "halfway" | "alarm";

/** What a button does. The page sends it back when the host taps that button. */
export interface Action {
  /** such as "steal" or "undo" */
  what: string;
  /** the seats or gifts that it is about, counted from 0 */
  numbers?: number[];
  /** what the host typed, by the name of the box */
  texts?: Record<string, string>;
}

export interface Button {
  label: string;
  action: Action;
}

/** An alarm or a timer that is running or ringing. The page shows it even while the board is closed. */
export interface Alert {
  headline: string;
  /** null for a secret alarm, and once time is up */
  countdown: Countdown | null;
  /** null until time is up */
  ring: Ring | null;
  /** stops the ring */
  button: Button | null;
}

/** The fields that the screen of every family's game has. */
export interface GameFrame extends Frame {
  alert: Alert | null;
  /** the device stores a game only once it has begun */
  hasBegun: boolean;
  /** whether the game has a timer or an alarm */
  makesSound: boolean;
  /** when the screen will be out of date, in seconds since 1970 */
  wakeAt: number | null;
}

/** The headline that says whose move it is. */
export interface Turn {
  /** such as "Robbed by Ben" */
  why: string;
  who: string;
  /** such as "Number 2", for a player who also has a name */
  slip: string;
  /** who is called after this round */
  next: string;
}

/** The roll that a player needs before they may steal. */
export interface DieRoll {
  /** null until it is rolled */
  face: number | null;
  /** says which faces allow a steal */
  needs: string;
}

/** A gift that is out of the pile. */
export interface Gift {
  /** such as "Gift 3" */
  name: string;
  /** what it is, if the host has said */
  note: string;
  holder: string;
  /** its holder's, or null if no player has it */
  seat: number | null;
  /** how often it has been stolen */
  marks: number;
  marksInWords: string;
  /** the host's word for frozen if it is, or else "" */
  frozen: string;
  isWrapped: boolean;
  /** the key in `objections` of why it can't be taken, or null if it can */
  cause: string | null;
  /** the ways to take it, which are several if the mover must pick a gift to give up */
  choices: Button[];
}

/** How long the game has taken, and when it will end. */
export interface GameTime {
  gone: string;
  ends: string;
  /** says when to call pile only, if the host has set a finish */
  advice: string;
  isPileOnlyDue: boolean;
  isPaused: boolean;
}

export interface Player {
  /** what the board calls them, by name or else by number */
  called: string;
  name: string;
  slip: string;
  hasLeft: boolean;
}

/** Which of the host's own actions are possible now. */
export interface HostActions {
  undo: boolean;
  join: boolean;
  leave: boolean;
  pileOnly: boolean;
  trade: boolean;
}

/** What the host's guide says about players who come late or leave early. */
export interface Rulings {
  latecomer: string;
  leaving: string;
}

/** A button that gives the party the pace at which this game was really played. */
export interface PaceOffer {
  label: string;
  /** new values for the form's fields */
  change: Record<string, string>;
}

/** What is shown once the game is over. */
export interface Results {
  /** what the rules still have the room do, or "" */
  toDo: string;
  facts: string[];
  /** indexes into `gifts` */
  mostStolen: number[];
  offer: PaceOffer | null;
  /** the whole results, to copy */
  text: string;
}

/** A steal game, from its first move to its results. */
export interface StealScreen extends GameFrame {
  kind: "steal";
  turn: Turn;
  /** what the mover may do */
  hint: string;
  /** what has just happened */
  news: string;
  /** the move that takes no other player's gift */
  main: Button | null;
  /** takes the mover out of the game, if nobody answers to their number or name */
  skip: Button | null;
  /** a button for each player whom the host may have drawn */
  bowl: Button[];
  die: DieRoll | null;
  timer: Countdown | null;
  gifts: Gift[];
  /** the gift that last moved */
  latest: number | null;
  /** the gift that "What is it?" asks about */
  toDescribe: number | null;
  /** the tags of the gifts still to come */
  pile: string[];
  /** how many steals freeze a gift */
  freeze: number | null;
  /** why a gift can't be taken, by cause: a lead sentence, and the rest */
  objections: Record<string, [string, string]>;
  /** null once the game is over */
  time: GameTime | null;
  /** by seat */
  players: Player[];
  /** the party's names that no seat has */
  guests: string[];
  may: HostActions;
  rulings: Rulings;
  /** the most characters in a name or a note */
  longestTyped: number;
  /** null until the game is over */
  end: Results | null;
}

/** One action of the chart, with the faces of the die that lead to it. */
export interface ChartRow {
  faces: number[];
  action: string;
  label: string;
}

/** How far a dice game's alarm has got. */
export type Stage = "ready" | "running" | "paused" | "halfway" | "ringing" | "done";

/** The alarm that ends a dice game. */
export interface Alarm {
  stage: Stage;
  headline: string;
  detail: string;
  /** null for a secret alarm */
  countdown: Countdown | null;
  /** leads to the next stage */
  button: Button | null;
}

/** A dice game: its chart and its alarm. */
export interface DiceScreen extends GameFrame {
  kind: "dice";
  chart: ChartRow[];
  /** how many are thrown at once */
  dice: number;
  /** the chart's heading */
  question: string;
  /** a line under the chart */
  foot: string;
  /** the rule that says when the game ends */
  stop: string;
  /** null if the game doesn't end by an alarm */
  alarm: Alarm | null;
}

/** Any screen: a message, the lobby, or a family's game. In TypeScript it is their union, told apart by `kind`. */
export type Screen = MessageScreen | LobbyScreen | StealScreen | DiceScreen;

/** The board's reply to any request. */
export interface Reply {
  /** null leaves the last screen in view */
  screen: Screen | null;
  /** the text of the game as it now stands, or null if there is no game */
  saved: string | null;
  /** why the host's tap or answers weren't accepted, or "" */
  refusal: string;
}

/** seconds since 1970, and the minutes that the device's time zone is ahead of UTC */
export type Now = [number, number];

export interface GuestHere {
  name: string;
  /** on their slip, as the host typed it, or "" */
  number: string;
}

/** The host's answers to the lobby's questions. */
export interface Answers {
  /** an index into the lobby's `circles` */
  circle: number;
  /** the value of one of the lobby's `draws` */
  draw: string;
  /** the head count, as the host typed it */
  players: string;
  here: GuestHere[];
}
