// What printkit/browser/ says: of the form when the site is built, and of a party in answer to each request.
import type { BoardRequest, Reply } from "../board/protocol";

/** One of the host's files. It has no id if a party file only named it. */
export interface FileValue {
  name: string;
  id?: string;
}
export type Value = string | boolean | string[] | FileValue;
export type Values = Record<string, Value>;
/** null clears a field. */
export type Change = Record<string, Value | null>;

/** One person on the host's own list. printkit/inputs/own_list/person.py explains each part. */
export interface Row {
  id: string;
  name: string;
  plays: boolean;
  removed?: boolean;
  /** A key that the members of a household share, and whether the host chose it. */
  household?: string;
  ownHousehold?: boolean;
  /** As a guest list last had them. */
  listedAs?: string;
  listedPlays?: boolean;
  /** Salted digests. */
  contact?: string;
  taughtAnswer?: string;
  /** The id of the row that it was split from. */
  partOf?: string;
  /** The name that a link or a file gave someone who was on no list. */
  openedAs?: string;
}
/** How the list had someone when the host edited their line. Only Python reads it, but for `plays`. */
export interface Seen {
  plays: boolean | null;
  namesake: number;
  namesakes: number;
}
export interface Edit {
  plays?: boolean;
  name?: string;
  seen?: Seen;
}
/** What the host has done to the guest list in `values`, which is only a proposal. */
export interface Review {
  /** By the key of a line. */
  edits?: Record<string, Edit>;
  /** What it does to the rows. "both" is for a stored party that has a list and names, which all count. */
  mode?: "add" | "replace" | "both";
  /** The edits of format 1 on the device, by its own keys. */
  amendments?: Record<string, Edit>;
  /** After a reload, the digest of the contact that each stand-in in a pasted list replaced. */
  digests?: Record<string, string>;
}
export interface Draft {
  /** All but `names`, which are the rows. */
  values: Values;
  rows: Row[];
  review: Review;
  /** For a look at it, in place of the pieces that are ticked. It is never stored or sent. */
  showsInvitation?: boolean;
}

export interface Option {
  value: string;
  label: string;
  help?: string;
  picture?: string;
  /** Those that have a use for it. */
  families?: string[];
}
export type Control =
  | "text"
  | "short"
  | "paragraph"
  | "lines"
  | "stepper"
  | "date"
  | "colour"
  | "tick"
  | "ticks"
  | "menu"
  | "language"
  | "cards"
  | "games"
  | "face"
  | "file"
  | "guests"
  | "rows"
  | "households";
export interface Field {
  id: string;
  control: Control;
  label: string;
  hint: string;
  example: string;
  options: Option[];
  whenNeeded: boolean;
  /** Fields that say how to read this one's file, and so go when it does. */
  dependents: string[];
  /** Those that have a use for it. */
  families: string[];
  isRule: boolean;
  /** The twists that set it. Editing it unticks them, and ticking one clears it. */
  twists: string[];
  least?: number;
  most?: number;
  mostBytes?: number;
  accept?: string;
}
/** A kind of game. */
export interface Family {
  name: string;
  label: string;
  help: string;
  /** The one that it opens on. */
  preset: string;
}
export interface Fold {
  name: string;
  label: string;
  fields: string[];
}
export interface Section {
  name: string;
  heading: string;
  rows: string[][];
  hasEstimate: boolean;
  folds: Fold[];
}
export interface Limits {
  /** No party file may be as large. */
  kitBytes: number;
  picturePixels: number;
  logoPixels: number;
  logoPixelsASide: number;
  logoSide: number;
  logoQuality: number;
  workbookSeconds: number;
  workbookMemory: number;
}
export interface Description {
  language: string;
  words: Record<string, string>;
  /** The field that stands in the header. */
  inHeader: string;
  families: Family[];
  sections: Section[];
  fields: Record<string, Field>;
  /** Patterns for an email and a phone number. */
  contacts: string[];
  limits: Limits;
  /** For a form that nobody has touched. */
  opening: { answer: Answer; summary: KitSummary };
}

export interface Fix {
  label: string;
  note: string;
  change: Change;
}
export interface Problem {
  level: "error" | "warning" | "advice";
  field: string;
  message: string;
  hint: string;
  fixes: Fix[];
  /** Whether a connection would cure it. */
  canRetry?: boolean;
}
export interface Line {
  key: string;
  line: number;
  name: string;
  plays: boolean;
  isUnsure: boolean;
  reason: string;
  seen: Seen;
}
export interface Proposal {
  summary: string;
  /** How many would play, and the first few of them. */
  players: string;
  lines: Line[];
  /** The host's list if they use these names, or null if they can't yet. */
  rows: Row[] | null;
  /** What to know before using them. */
  caution: string;
  /** What becomes of the host's own players who aren't on it. */
  others: string;
  turn: Fix | null;
}
export interface Answer {
  ok: boolean;
  problems: Problem[];
  estimate: {
    isOver: boolean;
    headline: string;
    detail: string;
    fixes: Fix[];
    otherTime: { lead: string; fix: Fix } | null;
  } | null;
  /** How long this party would take, by family. */
  lengths: Record<string, string>;
  /** The invitation needs no head count. */
  canInvite: boolean;
  /** The calendar event's day and times, or nothing if there can be no event. */
  event: string;
  /** Whether the board can run this kind of game. */
  hasBoard: boolean;
  /** Where only some pieces are ticked. */
  wholeKit: Fix | null;
  /** Those that this party's own words describe otherwise. */
  fields: Record<string, Field>;
  /** The colour that a field comes to, as #rrggbb. */
  swatches: Record<string, string>;
  usual: Values;
  /** In the party's region, where the description has only its language. */
  examples: Record<string, string>;
  options: Record<string, Option[]>;
  proposal: Proposal | null;
  /** For the few names among the rows that could be split, or won't print as they are typed. */
  rows: { name: string; parts?: string[]; note?: string }[];
  /** The rows, with the households that the draft has as text, if it has any and they name the right people. */
  regrouped: Row[] | null;
  summaries: Record<string, string>;
  notes: Record<string, string>;
}
export interface KitSummary {
  count: string;
  see: string;
  steps: string;
  sheets: string[];
  size: [number, number];
  fileName: string;
}

type OrRefusal<Result> = Result | { refusal: string };
export interface Requests {
  check(of: { draft: Draft; aside?: Value[]; contacts?: string[] }): Answer & { digests: string[] };
  draw(of: { draft: Draft }): KitSummary;
  refusals(of: { draft: Draft; field: string }): Problem[];
  text(of: { draft: Draft; which: "rules" | "invitation" | "calendar" }): OrRefusal<{ text: string; stem: string }>;
  picture(of: { draft: Draft }): OrRefusal<{ stem: string }>;
  share(of: { draft: Draft; names: boolean }): OrRefusal<{ values: Values }>;
  save(of: { draft: Draft }): OrRefusal<{ text: string; fileName: string; note: string }>;
  open(of: { id: string; language: string }): { values: Values | null; rows?: Row[]; problems: Problem[] };
  board(of: BoardRequest): Reply;
}

export interface Wanted {
  kind: "pack" | "file" | "sheets" | "picture" | "photo";
  name: string;
}
/** `about` is JSON. */
export interface Supply {
  about: string;
  data: ArrayBuffer[];
}
