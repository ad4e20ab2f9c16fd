// The page's functions that the board uses.
// The two are bundled apart, so a module with state can't simply be imported by both.
import type { Change } from "../python/protocol";
import type { Action, Answers, Now, Reply } from "./protocol";

/** What the page passes to the board when it loads it. */
export interface Page {
  /** A hash that is different for each build of the site. */
  release: string;
  /** Starts Python if it has yet to start, and resolves once it can answer. */
  startPython(): Promise<void>;
  /** Asks Python for the questions before the party's game or, if it has none, for the game's first screen. */
  lobby(now: Now): Promise<Reply>;
  /** Asks Python to begin the game of the party that `lobby` was last asked about. */
  begin(answers: Answers, now: Now): Promise<Reply>;
  /** Asks Python to apply any tap to a saved game, and for its screen. */
  play(saved: string, tapped: Action | null, now: Now): Promise<Reply>;
  /** Returns the sentence that tells the host why a request to Python failed. */
  explain(failure: unknown): string;
  /** Fetches one of the site's files. */
  download(name: string): Promise<Blob>;
  /** Copies text to the clipboard, and returns whether the browser allowed it. */
  copy(text: Promise<string>): Promise<boolean>;
  /** Offers a file on a phone's share sheet, or else saves it. Returns whether it went to the downloads. */
  offerFile(file: File): Promise<boolean>;
  /** Changes some of the form's fields. */
  change(values: Change): void;
  /** Tells the page whether there is a game to come back to. */
  noteGame(hasGame: boolean): void;
  /** Opens the board, as "Run the game" does. */
  open(): Promise<void>;
  /** Closes the board, and shows the page again. */
  close(): void;
}

export let page: Page;

/** Sets `page`, which must be done before anything else on the board runs. */
export function setPage(given: Page): void {
  page = given;
}
