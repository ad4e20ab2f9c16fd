// What printkit/browser/ says: of the form when the site is built, and of a party in answer to each request.

/** One of the host's files. It has no id if a party file only named it. */
export interface FileValue {
  name: string;
  id?: string;
}
export type Value = string | boolean | string[] | FileValue;
export type Values = Record<string, Value>;
/** null clears a field. */
export type Change = Record<string, Value | null>;

export interface Amendment {
  plays?: boolean;
  name?: string;
}
export interface Draft {
  values: Values;
  amendments: Record<string, Amendment>;
}

export interface Option {
  value: string;
  label: string;
  help?: string;
  picture?: string;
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
  | "file"
  | "guests";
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
  isRule: boolean;
  least?: number;
  most?: number;
  mostBytes?: number;
  accept?: string;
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
  partyFileBytes: number;
  logoPixels: number;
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
  sections: Section[];
  fields: Record<string, Field>;
  limits: Limits;
  /** For a form that nobody has touched. */
  opening: { answer: Answer; stack: Stack };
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
}
export interface Line {
  key: string;
  line: number;
  name: string;
  outcome: "plays" | "left-out" | "skipped";
  fate: string;
}
export interface Answer {
  ok: boolean;
  problems: Problem[];
  estimate: { isOver: boolean; headline: string; detail: string; fixes: Fix[] } | null;
  /** Buttons by the fold that they head, or for the toolbar. */
  offers: Record<string, Fix[]>;
  usual: Values;
  /** In the party's region, where the description has only its language. */
  examples: Record<string, string>;
  options: Record<string, Option[]>;
  review: { summary: string; lines: Line[] } | null;
  summaries: Record<string, string>;
  notes: Record<string, string>;
}
export interface Stack {
  count: string;
  see: string;
  steps: string;
  sheets: string[];
  size: [number, number];
  fileName: string;
}

type OrRefusal<Result> = Result | { refusal: string };
export interface Requests {
  check(of: { draft: Draft }): Answer;
  draw(of: { draft: Draft }): Stack;
  refusals(of: { draft: Draft; field: string }): Problem[];
  text(of: { draft: Draft; which: "rules" | "invitation" }): OrRefusal<{ text: string }>;
  share(of: { draft: Draft; names: boolean }): OrRefusal<{ values: Values }>;
  save(of: { draft: Draft }): OrRefusal<{ text: string; fileName: string; note: string }>;
  open(of: { id: string; language: string }): { values: Values | null; problems: Problem[] };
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
