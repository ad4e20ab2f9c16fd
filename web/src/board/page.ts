// What the page lends the board. They are bundled apart, so a module with state can't simply be imported by both.
import type { Change } from "../python/protocol";
import type { Action, Answers, Now, Reply } from "./protocol";

export interface Page {
  lobby(now: Now): Promise<Reply>;
  begin(answers: Answers, now: Now): Promise<Reply>;
  play(saved: string, tapped: Action | null, now: Now): Promise<Reply>;
  /** In words, why one of those failed. */
  explain(failure: unknown): string;
  download(name: string): Promise<Blob>;
  copy(text: Promise<string>): Promise<boolean>;
  /** Changes the party. */
  change(values: Change): void;
  /** Tells the page whether there is a game to come back to. */
  noteGame(hasGame: boolean): void;
  /** Opens the board, as "Run the game" does. */
  open(): Promise<void>;
  close(): void;
}

export let page: Page;

export function borrow(lent: Page): void {
  page = lent;
}
