// Generated from printkit/board/ by `make protocol`. Edit the Python, and not this file.

/** the key of a fixed label, from `[words]` in board.toml */
export type BoardWord =
  | "add-picture"
  | "back"
  | "back-to-game"
  | "call-it"
  | "cancel"
  | "change-picture"
  | "choose-picture"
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
  | "in-room"
  | "join"
  | "join-name"
  | "join-now"
  | "join-where"
  | "labels"
  | "leave"
  | "leave-or-drop"
  | "link-copied"
  | "more"
  | "more-players"
  | "new-game"
  | "no-camera"
  | "not-kept"
  | "on-call"
  | "other-tab"
  | "pace-used"
  | "pause"
  | "picture-how"
  | "picture-needs-gift"
  | "picture-not-kept"
  | "picture-too-large"
  | "picture-unreadable"
  | "pile-only"
  | "play-on"
  | "players"
  | "remove-picture"
  | "restart-timer"
  | "results"
  | "results-saved"
  | "resume"
  | "roll"
  | "room-blocked"
  | "room-keys"
  | "room-opened"
  | "room-unblock"
  | "save"
  | "save-results"
  | "send-results"
  | "show-on-tv"
  | "sound-off"
  | "start"
  | "stop"
  | "stop-detail"
  | "stop-question"
  | "take-photo"
  | "their-number"
  | "trade"
  | "trade-how"
  | "try-ring"
  | "undo"
  | "use-camera"
  | "which-circle"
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
  /** those of `names` who join by video, unless everyone does */
  remote: string[];
}

/** One way to decide the order of play. */
export interface DrawOption {
  value: string;
  label: string;
  /** a short line under the label, or "" */
  detail: string;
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
  /** what `draws` answer */
  question: string;
  /** the likeliest first */
  draws: DrawOption[];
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

/** The roll that a player needs before they may steal. */
export interface DieRoll {
  /** null until it is rolled */
  face: number | null;
  /** says which faces allow a steal */
  needs: string;
}

/** The time left on an alarm or a timer, which the page counts down by itself. */
export interface Countdown {
  /** in seconds, at the time of the request */
  left: number;
  /** false while it is paused */
  runs: boolean;
}

/** A gift that is out of the pile. */
export interface Gift {
  /** such as "Gift 3" */
  name: string;
  /** such as "R2" for a remote player's gift, or "" for one in the room */
  label: string;
  /** what it is, if the host has said */
  note: string;
  holder: string;
  /** its holder's, or null if no player has it for certain */
  seat: number | null;
  isRemoteHolder: boolean;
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

/** What the whole room may see once the game is over. */
export interface Summary {
  /** what the rules still have the room do, or "" */
  toDo: string;
  facts: string[];
  /** indexes into `gifts` */
  mostStolen: number[];
}

/** What the whole room may see of a steal game. It says who brought a gift only as they unwrap it on camera. */
export interface StealView extends Frame {
  kind: "steal";
  turn: Turn;
  /** what the mover may do */
  hint: string;
  /** what has just happened */
  news: string;
  /** whose camera to watch, or "" */
  camera: string;
  /** what the second step of a move asks, or "" */
  question: string;
  /** the move that takes no other player's gift */
  main: Button | null;
  /** in place of `main`, a button for each wrapped gift that the mover may have picked */
  picks: Button[];
  /** a button for each player whom the host may have drawn */
  bowl: Button[];
  die: DieRoll | null;
  timer: Countdown | null;
  gifts: Gift[];
  /** the gift that last moved */
  latest: number | null;
  /** the gift that the last event unwrapped */
  opened: number | null;
  /** the gift that the last event took from another player */
  stolen: number | null;
  /** the tags of the gifts still to come */
  pile: string[];
  /** how many steals freeze a gift */
  freeze: number | null;
  /** null once the game is over */
  time: GameTime | null;
  /** null until the game is over */
  summary: Summary | null;
}

/** What has run out, which decides how long the page rings. */
export type Ring = "move-timer" | "halfway" | "alarm";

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

export interface Player {
  /** what the board calls them, by name or else by number */
  called: string;
  name: string;
  slip: string;
  hasLeft: boolean;
  mayLeave: boolean;
  /** on the button that takes them out of the game with their share */
  leaveLabel: string;
  isRemote: boolean;
  /** says that a remote player has dropped off the call, or is back */
  call: Button | null;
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

export interface ResultRow {
  /** such as a player's name */
  lead: string;
  /** such as their gift */
  rest: string;
}

export interface ResultList {
  heading: string;
  rows: ResultRow[];
}

/** The host's results, which say who brought each remote gift. */
export interface Results extends Summary {
  /** which pace to plan with next time, or "". It is in nothing that the host shares. */
  pace: string;
  offer: PaceOffer | null;
  /** the party's title */
  heading: string;
  /** these account for every player and every gift */
  lists: ResultList[];
  /** the last of `lists`, in a game with remote players */
  posting: ResultList | null;
  /** says that the results have names in them */
  namesNote: string;
  /** the whole results, to copy */
  text: string;
  /** to the results on the guest page, relative to the host's page */
  link: string;
}

/** A steal game as the host's window has it, from its first move to its results. */
export interface StealScreen extends StealView, GameFrame {
  /** takes the mover out of the game, if nobody answers to their number or name */
  skip: Button | null;
  /** which remote gifts' cards the host must now put in the pile or take out, or "" */
  cards: string;
  /** the gift that "What is it?" asks about */
  toDescribe: number | null;
  /** why a gift can't be taken, by cause: a lead sentence, and the rest */
  objections: Record<string, [string, string]>;
  /** by seat */
  players: Player[];
  /** the party's names that no seat has */
  guests: string[];
  /** those of `guests` who join by video, or null unless there is a room and a call */
  remoteGuests: string[] | null;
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
  /** the name of the picture, which is "dare" for faces that have only a dare */
  action: string;
  label: string;
  /** the host's words, or "" if these faces have no dare */
  dare: string;
  /** a word to put before the dare, or "" if `label` announces it */
  dare_label: string;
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

/** What the whole room may see of a dice game: its chart and its alarm, but not when a secret one will ring. */
export interface DiceView extends Frame {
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

/** A dice game, as the host's window has it. */
export interface DiceScreen extends DiceView, GameFrame {

}

/** Any screen: a message, the lobby, or a family's game. In TypeScript it is their union, told apart by `kind`. */
export type Screen = MessageScreen | LobbyScreen | StealScreen | DiceScreen;

/** The fields of a game's screen that the whole room may see. In TypeScript it is the union of each family's. */
export type RoomScreen = StealView | DiceView;

/** The board's reply to any request. */
export interface Reply {
  /** null leaves the last screen in view */
  screen: Screen | null;
  /** all that the room's window may be sent, or null if `screen` shows no game */
  room: RoomScreen | null;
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
