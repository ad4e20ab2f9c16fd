// The first sheet, which follows the printed invitation: for a party, or for a link that can't be opened.
import { withLinks } from "./addresses";
import { element, paragraph, type Child } from "./elements";
import type { Look } from "./look";
import type { Invitation, Party } from "./party";
import type { Refusal, Words } from "./words";

/** A longer name or title takes several lines, and shrinks no further unless one of its words needs that. */
const NAME_LINE_LETTERS = 16;
const TITLE_LINE_LETTERS = 32;

/** Returns the sheet with the game's name, the title, the picture, the date, the host and the host's note. */
export function partyCover(party: Party, invitation: Invitation, look: Look): HTMLElement {
  const { invitedTo, game, title, date, host, note } = invitation;
  return cover(
    look,
    paragraph("invited-to", invitedTo),
    fitted(element("h1", { dir: "auto" }, game), NAME_LINE_LETTERS),
    title && fitted(paragraph("party-title", title), TITLE_LINE_LETTERS),
    look.drawing(party.picture),
    date && fitted(paragraph("date", date), TITLE_LINE_LETTERS),
    host && paragraph("host", ...withLinks(host, party.addresses)),
    note && (look.drawing("sprig") ?? element("div", { class: "short-line" })),
    note && paragraph("note", ...withLinks(note, party.addresses)),
  );
}

/** Returns the sheet that says why there is no invitation, and what to do next. */
export function refusalCover(reason: Refusal, words: Words, look: Look): HTMLElement {
  return cover(
    look,
    fitted(element("h1", {}, words[`${reason}-title`]), NAME_LINE_LETTERS),
    look.drawing("gifts"),
    paragraph("advice", words[reason]),
    reason === "no-link" && element("a", { class: "button", href: "../" }, words["make-your-own"]),
  );
}

/** Returns a sheet with these contents under the style's garland, or under a double line if it has none. */
function cover(look: Look, ...contents: Child[]): HTMLElement {
  const garland = look.drawing("garland") ?? element("div", { class: "double-line" });
  return element("div", { class: "sheet cover" }, garland, ...contents);
}

/** Tells the stylesheet how many of an element's letters should fit on a line, from which it sizes the type. */
function fitted(heading: HTMLElement, mostLetters: number): HTMLElement {
  const text = heading.textContent;
  const longestWord = text.split(/\s/).reduce((longest, word) => Math.max(longest, word.length), 1);
  heading.style.setProperty("--letters", String(Math.max(longestWord, Math.min(text.length, mostLetters))));
  return heading;
}
