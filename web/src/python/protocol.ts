// Generated from printkit/browser/ by `make protocol`. Edit the Python, and not this file.
import type { Action, Answers, Now, Reply } from "../board/protocol";

export type PageWord =
  | "about-field"
  | "add-name"
  | "add-names"
  | "advice"
  | "all-removed"
  | "applied"
  | "are-you"
  | "ask-clear-draw"
  | "ask-draw-again"
  | "ask-see-pairs"
  | "avoid-earlier"
  | "back-to-party"
  | "back-with-draw"
  | "board-does"
  | "calendar-needs-connection"
  | "cancel"
  | "cannot-seal"
  | "choose-file"
  | "choose-mode"
  | "clear-draw"
  | "clear-game"
  | "clear-game-too"
  | "cleared"
  | "close"
  | "co-host"
  | "confirm-first"
  | "copied"
  | "copy"
  | "copy-by-hand"
  | "copy-guests-link"
  | "copy-invitation"
  | "copy-link"
  | "copy-link-for"
  | "copy-rules"
  | "download"
  | "download-asked"
  | "download-slips"
  | "draw-again"
  | "draw-in-earlier-party"
  | "draw-names"
  | "draw-next-year"
  | "draw-of-others"
  | "draw-out-of-date"
  | "draw-waits"
  | "draw-would-go"
  | "drawing"
  | "drawing-again-does"
  | "drawn-again"
  | "drop-file"
  | "earlier-draw-added"
  | "earlier-draw-removed"
  | "earlier-draws"
  | "earlier-forgotten"
  | "earlier-party"
  | "earlier-stay"
  | "error"
  | "estimate-behind"
  | "estimate-waits"
  | "estimate-waits-for-names"
  | "estimates"
  | "event-is"
  | "example"
  | "fetching"
  | "fewer"
  | "file-opened"
  | "file-refused"
  | "file-unreadable"
  | "find"
  | "find-household"
  | "find-person"
  | "forget-earlier"
  | "game-has-names"
  | "game-is-on-print"
  | "game-needs-connection"
  | "game-saved"
  | "game-saved-detail"
  | "game-stays"
  | "gift-source"
  | "gifts-bought"
  | "go-on-anyway"
  | "go-to-sheet"
  | "go-to-that-party"
  | "guests-link"
  | "guests-link-shows"
  | "guide"
  | "has-looked"
  | "hidden-sheet"
  | "hide-and-pass"
  | "hide-links"
  | "hide-slips"
  | "host-in-draw"
  | "host-is-in"
  | "host-is-out"
  | "household-person"
  | "household-with"
  | "households-in-draw"
  | "if-no-draw"
  | "if-none-copy-link"
  | "if-none-share"
  | "if-none-with-draw"
  | "is-drawn"
  | "join-household"
  | "keep"
  | "keep-draw"
  | "keep-game"
  | "keep-secret"
  | "kept-for-now"
  | "kept-lasting"
  | "kept-never"
  | "kind-of-game"
  | "last-shown"
  | "lead-game-saved"
  | "lead-invite"
  | "lead-no-board"
  | "lead-play"
  | "lead-print"
  | "lead-tell"
  | "leave-household"
  | "licences"
  | "licences-intro"
  | "link"
  | "link-damaged"
  | "link-done"
  | "link-for"
  | "link-holds"
  | "link-is-local"
  | "link-is-long"
  | "link-lacks-draw"
  | "link-lacks-names"
  | "link-left-out"
  | "link-message"
  | "link-newer"
  | "link-opened"
  | "link-too-long"
  | "link-twice"
  | "link-unknown"
  | "links-changed"
  | "list-cancelled"
  | "list-changed"
  | "list-replaced"
  | "load-failed"
  | "loading"
  | "look-alone"
  | "look-is-on-print"
  | "looked-before"
  | "mend-first"
  | "mend-to-go-on"
  | "mend-to-see"
  | "mode-add"
  | "mode-replace"
  | "more"
  | "must-add"
  | "must-giver"
  | "must-recipient"
  | "must-rule"
  | "name-number"
  | "name-on-line"
  | "names-to-pick"
  | "names-used"
  | "needs-a-newer-browser"
  | "needs-a-server"
  | "needs-scripts"
  | "never-add"
  | "never-giver"
  | "never-recipient"
  | "never-rule"
  | "no-board"
  | "no-name"
  | "no-preview"
  | "none-found"
  | "not-drawn"
  | "not-me"
  | "occasion-is-on-invite"
  | "one-at-a-time"
  | "open"
  | "open-draw"
  | "open-guests-link"
  | "open-to-print"
  | "opens-kits"
  | "other-ways"
  | "out-of-date"
  | "pick-colour"
  | "pick-date"
  | "pick-person"
  | "plays"
  | "print"
  | "print-asked"
  | "print-slips"
  | "proposal"
  | "reader-needs-connection"
  | "reading-file"
  | "ready-to-play"
  | "ready-to-share"
  | "remove"
  | "remove-all"
  | "remove-named"
  | "remove-rule"
  | "removed"
  | "replace-draw"
  | "replace-old-event"
  | "replace-or-add"
  | "replaces-draw"
  | "returning"
  | "review-hint"
  | "run-game"
  | "same-players"
  | "save"
  | "save-asked"
  | "save-draw"
  | "save-draw-now"
  | "saved-draw-would-go"
  | "see-advice"
  | "see-draw"
  | "see-error"
  | "see-invitation"
  | "see-sheets"
  | "see-why"
  | "send-event"
  | "send-link"
  | "send-new-link"
  | "send-picture"
  | "share"
  | "share-failed"
  | "share-failed-with-draw"
  | "share-link-for"
  | "share-to-print"
  | "sheets"
  | "show-links"
  | "show-me"
  | "show-mine"
  | "show-more"
  | "show-slips"
  | "skip-invite"
  | "skip-play"
  | "skip-print"
  | "slips-are-hidden"
  | "slips-are-shown"
  | "slips-can-be-read"
  | "slips-come-later"
  | "source"
  | "split"
  | "start-again"
  | "start-passing"
  | "step-invite"
  | "step-play"
  | "step-print"
  | "steps"
  | "stop-passing"
  | "stopped"
  | "tagline"
  | "tap-your-name"
  | "text-invitation"
  | "text-rules"
  | "the-board"
  | "title"
  | "title-invite"
  | "title-play"
  | "title-print"
  | "title-tell"
  | "translations"
  | "try-again"
  | "undo"
  | "update-draw"
  | "updating"
  | "use-last-year"
  | "use-names"
  | "use-print-button"
  | "use-this-year"
  | "use-today"
  | "warning"
  | "way-links"
  | "way-links-caution"
  | "way-links-does"
  | "way-phone"
  | "way-phone-does"
  | "way-slips"
  | "way-slips-does"
  | "ways-to-tell"
  | "what-is-cleared"
  | "which-version"
  | "which-year"
  | "who-is-here"
  | "wishes-of"
  | "with-logo"
  | "with-names"
  | "with-your-changes"
  | "works-offline"
  | "would-not-start"
  | "would-see-pairs"
  | "you-give-to"
  | "your-chart"
  | "your-draw"
  | "your-invitation"
  | "your-kit"
  | "your-party";

/** A kind of game. */
export interface Family {
  name: string;
  label: string;
  help: string;
  /** the preset that choosing this family selects */
  preset: string;
  /** whether the board can run its games */
  hasBoard: boolean;
  /** whether names are drawn before the party */
  hasDraw: boolean;
  /** what Play says of a game with no board, or "" if the usual sentence will do */
  onTheNight: string;
}

/** One of the three parts of the page, each for one of the times that a host comes to it. */
export type Step = "invite" | "print" | "play";

/** A group of fields that stays closed until the host opens it. */
export interface Fold {
  name: string;
  label: string;
  fields: string[];
}

/** A part of the form, under one heading. */
export interface Section {
  name: string;
  /** the step that it belongs to, and then any that shows it again */
  steps: Step[];
  /** the families that have a use for it */
  families: string[];
  heading: string;
  /** the ids of the fields that are always in view */
  rows: string[][];
  hasEstimate: boolean;
  /** whether it asks where the gifts come from */
  hasGiftSource: boolean;
  /** whether it ends with the button that draws the names */
  hasDraw: boolean;
  folds: Fold[];
}

/** The kind of input that shows a field. The page has a component for each. */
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
  | "households"
  | "pairs"
  | "wishes"
  | "people";

/** One of the choices of a menu, or of a group of ticks or cards. */
export interface Option {
  value: string;
  label: string;
  help?: string;
  /** says whom a game is for */
  suits?: string;
  /** whether it is another choice renamed, and so is shown only while it is chosen */
  isAnotherName?: boolean;
  /** the name of one of the site's files */
  picture?: string;
  /** the families that have a use for it */
  families?: string[];
}

/** One field of the form, for a setting or a rule. */
export interface Field {
  id: string;
  control: Control;
  label: string;
  hint: string;
  example: string;
  options: Option[];
  /** whether it is shown only with a guest list that has a use for it */
  whenNeeded: boolean;
  /** the fields that say how to read this one's file, and are cleared with it */
  dependents: string[];
  /** the families that have a use for it */
  families: string[];
  isRule: boolean;
  /** whether it must stay out of links */
  isPrivate: boolean;
  /** whether a link has it only along with the guests' names */
  namesGuests: boolean;
  /** the twists that set it, which editing it removes */
  twists: string[];
  least?: number;
  most?: number;
  /** for a long text, such as a story */
  mostCharacters?: number;
  mostBytes?: number;
  /** the media types that a file picker offers */
  accept?: string;
}

/** The fields that each game remembers for itself. All others belong to the party, whatever it plays. */
export interface GameFields {
  /** each preset has its own values for these */
  ofPreset: string[];
  /** the presets of one family share their values for these */
  ofFamily: string[];
  /** the theme and where gifts come from, which stay ticked in every game */
  partyVariants: string[];
}

/** The limits on files that a front end checks before it hands them in. */
export interface Limits {
  /** The largest kit that may be opened, which is larger than any party file. */
  kitBytes: number;
  /** The width of the invitation's picture. */
  picturePixels: number;
  logoPixels: number;
  logoPixelsASide: number;
  /** A logo is scaled down to this many pixels a side. */
  logoSide: number;
  /** The JPEG quality, from 0 to 1. */
  logoQuality: number;
  workbookSeconds: number;
  /** In bytes. */
  workbookMemory: number;
}

/** The form's fields, layout and words, in one language. */
export interface FormDescription {
  language: string;
  words: Record<PageWord, string>;
  /** the id of the field that stands in the page's header */
  inHeader: string;
  /** the ids of the fields that stand beside the button that prints a draw's slips */
  withTheSlips: string[];
  families: Family[];
  sections: Section[];
  fields: Record<string, Field>;
  gameFields: GameFields;
  /** regular expressions for an email and a phone number */
  contacts: string[];
  limits: Limits;
}

/** How serious a problem is, most serious first. Only an error stops the kit from being made. */
export type Level = "error" | "warning" | "advice";

/** One of the host's files, as the value of a field. */
export interface FileValue {
  name: string;
  /** absent if a party file only named the file */
  id?: string;
}

/** new values by the field's id, where null clears the field */
export type Change = Record<string, string | boolean | string[] | FileValue | null>;

/** A button that changes some of the form's fields. */
export interface Fix {
  label: string;
  note: string;
  change: Change;
}

/** An error, a warning or a piece of advice, in a host's words. */
export interface Problem {
  level: Level;
  /** the id of the field that it is shown under, or "" */
  field: string;
  message: string;
  hint: string;
  fixes: Fix[];
  /** whether a connection would cure it */
  canRetry?: boolean;
}

/** A button that gives the game more time, with the words that lead up to it. */
export interface OtherTime {
  lead: string;
  fix: Fix;
}

/** How long the game takes, and how to make it fit. */
export interface Estimate {
  /** whether it takes longer than the host has allowed */
  isOver: boolean;
  headline: string;
  detail: string;
  /** changes to the game that would make it fit */
  fixes: Fix[];
  otherTime: OtherTime | null;
}

/** what one field of the form holds */
export type Value = string | boolean | string[] | FileValue;

/** by the field's id */
export type Values = Record<string, Value>;

/** How the list had someone when the host edited their line. */
export interface Seen {
  /** the list's answer, if it was sure */
  plays: boolean | null;
  /** which one of those with this name, from 0 */
  namesake: number;
  /** how many had this name */
  namesakes: number;
}

/** One person or line of a guest list under review. */
export interface Line {
  /** under which the host's edits to it are kept */
  key: string;
  line: number;
  name: string;
  plays: boolean;
  isUnsure: boolean;
  reason: string;
  seen: Seen;
}

/** One person on the host's own list, as JSON without what is empty or false. `Person` explains each part. */
export interface Row {
  id: string;
  name: string;
  plays: boolean;
  removed?: boolean;
  household?: string;
  ownHousehold?: boolean;
  listedAs?: string;
  listedPlays?: boolean;
  contact?: string;
  taughtAnswer?: string;
  partOf?: string;
  /** the name that a link or a file gave someone who was on no list */
  openedAs?: string;
  /** the ids of the rows of those whom this person doesn't give to */
  never?: string[];
  /** the same for whom they do give to */
  must?: string[];
  wishes?: string;
  /** whether they join by video */
  remote?: boolean;
  /** what the last guest list said for those two */
  listedWishes?: string;
  listedRemote?: boolean;
}

/** A guest list as it was read, which the host has yet to confirm. */
export interface Proposal {
  summary: string;
  /** says how many would play, and names the first few */
  players: string;
  lines: Line[];
  /** the host's list if they use these names, or null if they can't yet */
  rows: Row[] | null;
  /** what to know before using them */
  caution: string;
  /** says what becomes of the host's own players who aren't on it */
  others: string;
  /** makes each yes mean no, and each no mean yes */
  turn: Fix | null;
}

/** A remark on a name in the host's list that could be split, or won't print as it is typed. */
export interface NameNote {
  name: string;
  /** the names that it could be split into */
  parts?: string[];
  /** true if those are one household, as a couple is */
  isHousehold?: boolean;
  /** says how it will be printed */
  note?: string;
}

export type DrawState = "no-names" | "unconfirmed" | "blocked" | "ready" | "drawn" | "out-of-date" | "unusable";

/** How a party's draw of names stands. */
export interface DrawStatus {
  state: DrawState;
  /** says how many people the party's draw has and when it was made, or is "" if there is none */
  made: string;
  /** the name to save that draw under */
  fileName: string;
  /** whether an update has changed any of its slips */
  isUpdated: boolean;
  /** says what the state means for the host */
  detail: string;
  /** everyone in the draw, while it is up to date */
  names: string[];
  /** the same as `made`, for each of the draft's `earlierDraws` */
  earlier: string[];
}

/** All that the form shows about a draft that has been checked. */
export interface Answer {
  /** whether the kit can be drawn, or the invitation if the draft shows that */
  ok: boolean;
  /** whether drawing it needs a font that has yet to be fetched */
  awaitsFont: boolean;
  problems: Problem[];
  estimate: Estimate | null;
  /** how long the game that each family's card opens would take */
  lengths: Record<string, string>;
  /** what the preset inherits of the draft's `onOffer`, if it has that */
  inherited: Change | null;
  /** the draft's `sentLink` if the guests' link has changed since, or "" */
  outdatedLink: string;
  /** whether the calendar event in that link has another time or place than the party has now */
  hasEventMoved: boolean;
  /** whether the page is on localhost or a private network, where guests can't reach it */
  isSitePrivate: boolean;
  /** whether there can be an invitation, which needs no head count */
  canInvite: boolean;
  /** the calendar event's day and times, or "" if there can be no event */
  event: string;
  /** goes back to the whole kit, if only some pieces are ticked */
  wholeKit: Fix | null;
  /** the fields that this party's own words describe differently */
  fields: Record<string, Field>;
  /** the colour that each colour field comes to, as #rrggbb */
  swatches: Record<string, string>;
  /** what each field shows while the host leaves it alone */
  usual: Values;
  /** for the party's region and today's date, which the description doesn't know */
  examples: Record<string, string>;
  /** for the fields whose choices come from the guest list */
  options: Record<string, Option[]>;
  proposal: Proposal | null;
  /** for the few names that could be split, or won't print as they are typed */
  rows: NameNote[];
  /** the rows with the text of the fields in `movedToRows` applied, if there are any */
  regrouped: Row[] | null;
  /** the fields about people, such as households, whose text in the draft is right */
  movedToRows: string[];
  /** for a game in which names are drawn */
  draw: DrawStatus | null;
  /** a few words on what each closed fold holds */
  summaries: Record<string, string>;
  /** a remark to show beside a field, by its id */
  notes: Record<string, string>;
}

/** One rule: its first sentence, which is printed in bold, and the rest. */
export interface SpokenRule {
  lead: string;
  body: string;
}

/** A game's rules, and any story. */
export interface ReadAloud {
  rules: SpokenRule[];
  /** its title and then its paragraphs, in which each cue is in capitals and touches an arrow */
  story: string[];
}

/** What the page says of a kit that has been drawn. */
export interface KitSummary {
  /** such as "7 sheets" */
  count: string;
  /** the label of the button that shows them */
  see: string;
  /** says which sheets to cut, and which go on labels */
  steps: string;
  /** a name for each sheet */
  sheets: string[];
  /** the numbers, from 1, of the sheets that show who gives to whom */
  secretSheets: number[];
  /** for Play, in a game that has no board */
  readAloud: ReadAloud | null;
  /** the paper's width and height, in points */
  size: [number, number];
  fileName: string;
}

/** What Python would say of a form that nobody has touched. */
export interface Opening {
  answer: Answer;
  summary: KitSummary;
}

/** All that the page shows before Python has loaded. It is written when the site is built. */
export interface Description extends FormDescription {
  opening: Opening;
}

/** "picture" is a PNG, and "photo" a JPEG */
export type WantedKind = "pack" | "file" | "sheets" | "picture" | "photo";

/** Something that the page must supply before Python can answer a request. */
export interface Wanted {
  kind: WantedKind;
  /** the name of the pack, or else the id of the host's file */
  name: string;
}

/** The host's tick or spelling for one line of a proposed list. */
export interface Edit {
  plays?: boolean;
  name?: string;
  seen?: Seen;
}

/** What the host has done to a guest list that they have yet to confirm. */
export interface Review {
  /** by the key of a line */
  edits?: Record<string, Edit>;
  /** what it does to the rows; "both" is for a stored party that has both */
  mode?: "add" | "replace" | "both";
  /** the edits that the device stored in format 1, by that format's keys */
  amendments?: Record<string, Edit>;
  /** after a reload, the digest of the contact that each stand-in in a pasted list replaced */
  digests?: Record<string, string>;
}

/** A preset that the host has used, as they left it. */
export interface KeptGame {
  preset: string;
  /** of the fields that belong to a preset or to its family */
  values: Values;
  /** as in a draft, if it was left before Python had answered */
  onOffer?: Values;
}

/** Whose private links the host has copied or shared. */
export interface SentLinks {
  /** of all the links as they were then */
  digest: string;
  names: string[];
}

/** A party's draw of names, and how far the host has got with it. */
export interface KeptDraw {
  /** the text of the draw's file */
  file: string;
  /** each person's name in that file, by their row's id */
  names: Record<string, string>;
  /** whether the host has asked for a copy of this file, or opened it from one */
  isSaved?: boolean;
  /** who has looked at their recipient while the phone was passed round */
  seen?: string[];
  sent?: SentLinks;
}

/** The party as the host has it in the form. */
export interface Draft {
  /** all but `names`, which are the rows */
  values: Values;
  /** the host's own list of people */
  rows: Row[];
  review: Review;
  /** the other presets that this party has used, the latest first */
  games?: KeptGame[];
  /** another preset's settings, until Python has said which of them this one inherits */
  onOffer?: Values;
  /** the digest of the guests' link that the host last copied or shared */
  sentLink?: string;
  /** it stays while the host looks at other games */
  draw?: KeptDraw;
  /** the files of the draws whose pairs a new one avoids */
  earlierDraws?: string[];
  /** absent until the host has said */
  isHostInDraw?: boolean;
  /** previews the invitation in place of the kit, and is never stored */
  showsInvitation?: boolean;
}

export interface AnswerWithDigests extends Answer {
  /** one for each of the request's `contacts` */
  digests: string[];
}

export interface FileStem {
  /** the name for a file of this party, without its ending */
  stem: string;
}

/** The rules, the invitation or the calendar event, as text. */
export interface PlainText extends FileStem {
  text: string;
}

/** The reply to a request that can't be met for this draft. */
export interface Refusal {
  /** a sentence for the host */
  refusal: string;
}

/** The link to the guests' page. */
export interface GuestLink {
  link: string;
  /** changes whenever what the link shows does */
  digest: string;
}

/** The values to put in a link to the party. */
export interface SharedValues {
  values: Values;
}

/** A party file for the host to download. */
export interface PartyFile {
  text: string;
  fileName: string;
  /** says what the file leaves out, or is "" */
  note: string;
}

/** The party in a party file or a kit, as the form holds it. */
export interface OpenedParty {
  /** null if it couldn't be opened, and then the problems say why */
  values: Values | null;
  rows?: Row[];
  problems: Problem[];
  /** whether it is a draw's file instead, for `open_draw` */
  isDraw?: boolean;
}

/** A draw that has just been made or updated. */
export interface MadeDraw {
  draw: KeptDraw;
  /** sentences on what an update changed */
  news: string[];
  /** warnings and advice */
  problems: Problem[];
}

/** A draw's file that the host has chosen, and has yet to say what to do with. */
export interface OpenedDraw {
  draw: KeptDraw;
  /** says how many people it has, and when it was made */
  made: string;
  /** names the first few of them */
  people: string;
  /** whether its people are too different from the party's for it to be this party's draw */
  isForOthers: boolean;
  /** the party's list if it takes this draw, with the households, rules and wishes that it lacked */
  rows: Row[];
  /** its people, households and pairs to avoid, for a party that has no names */
  rowsForANewYear: Row[] | null;
}

/** The link that shows one person whom they give to. */
export interface PersonsLink {
  name: string;
  link: string;
}

/** Everyone's private link. */
export interface PrivateLinks {
  links: PersonsLink[];
  /** changes whenever any of them does */
  digest: string;
}

/** What one person sees when the phone is passed round. */
export interface OwnSlip {
  recipient: string;
  /** says which update last changed it, or is "" */
  update: string;
  /** the recipient's wishes, the budget and the date */
  details: string[];
}

/** What the page can ask of Python. */
export interface Requests {
  /** Check a draft, and return all that the form shows about it. */
  check(of: { draft: Draft; contacts?: string[]; fetch?: boolean }): AnswerWithDigests;
  /** Draw a valid draft's kit or invitation, keep its PDF for the page to collect, and return a summary of it. */
  draw(of: { draft: Draft }): KitSummary;
  /** Return the errors in a file that was just chosen for a field. With any, the page keeps the old file. */
  refusals(of: { draft: Draft; field: string }): Problem[];
  /** Return the party's rules, invitation or calendar event as text to send, or the reason why there is none. */
  text(of: { draft: Draft; which: "rules" | "invitation" | "calendar" }): PlainText | Refusal;
  /** Return the link to the party's page for guests, or the reason why there is none. */
  guest_link(of: { draft: Draft }): GuestLink | Refusal;
  /** Draw the invitation for a phone, and keep its PDF for the page to turn into a picture. Return its name. */
  picture(of: { draft: Draft }): FileStem | Refusal;
  /** Return the values to put in a link to the party, with the players' names only if `names` is true. */
  share(of: { draft: Draft; names: boolean }): SharedValues | Refusal;
  /** Return whether a link's values are those of this draft's timing card. With `playing`, it has a game. */
  owns_link(of: { draft: Draft; linked: Values; playing: boolean }): boolean;
  /** Return the draft as a party file to download, or a refusal while a guest list waits to be confirmed. */
  save(of: { draft: Draft }): PartyFile | Refusal;
  /** Read the party in the party file or kit with this id, and return it as the form's values and rows. */
  open(of: { id: string; language: string }): OpenedParty;
  /** Draw the draft's names afresh, and return the draw for the page to keep. */
  draw_names(of: { draft: Draft }): MadeDraw | Refusal;
  /** Return the draft's draw, changed as little as possible so that it fits the draft's people and rules. */
  update_draw(of: { draft: Draft }): MadeDraw | Refusal;
  /** Read the draw in the file with this id, and say how it fits a draft whose game has a draw. */
  open_draw(of: { draft: Draft; id: string }): OpenedDraw | Refusal;
  /** Return a link for each person in the draft's draw, which shows them whom they give to. */
  private_links(of: { draft: Draft }): PrivateLinks | Refusal;
  /** Return whom the person with this name gives to. The page is never sent more than that one pair to show. */
  own_slip(of: { draft: Draft; name: string }): OwnSlip | Refusal;
  /** Return the board's questions before the draft's game or, if it has none, the game's first screen. */
  lobby(of: { draft: Draft; now: Now }): Reply;
  /** Begin the draft's game on the board, with the host's answers from the lobby. */
  begin(of: { draft: Draft; answers: Answers; now: Now }): Reply;
  /** Apply any tap to a saved game, and return its new text and screen. `language` is the page's. */
  play(of: { saved: string; tapped: Action | null; now: Now; language: string }): Reply;
}
