// The first sheet, which follows the printed invitation: for a party, or for a link that can't be opened.
import { withLinks } from "./addresses";
import { element, paragraph, type Child } from "./elements";
import type { Look } from "./look";
import type { Invitation, Party } from "./party";
import type { Refusal, Words } from "./words";

/** Returns the sheet with the game's name, the title, the picture, the date, the host and the host's note. */
export function partyCover(party: Party, invitation: Invitation, look: Look): HTMLElement {
  const { invitedTo, game, title, date } = invitation;
  return cover(
    look,
    paragraph("invited-to", invitedTo),
    element("h1", { dir: "auto" }, game),
    title && paragraph("party-title", title),
    look.drawing(party.picture),
    date && paragraph("date", date),
    ...hostAndNote(party, invitation, look),
  );
}

/** Returns the end of a cover: who hosts, and their note under an ornament. */
export function hostAndNote({ addresses }: Party, { host, note }: Invitation, look: Look): Child[] {
  return [
    host && paragraph("host", ...withLinks(host, addresses)),
    note && (look.drawing("sprig") ?? element("div", { class: "short-line" })),
    note && paragraph("note", ...withLinks(note, addresses)),
  ];
}

/** Returns the sheet that says why there is no invitation, and what to do next. */
export function refusalCover(reason: Refusal, words: Words, look: Look): HTMLElement {
  return cover(
    look,
    element("h1", {}, words[`${reason}-title`]),
    look.drawing("gifts"),
    paragraph("advice", words[reason]),
    reason === "no-link" && element("a", { class: "button", href: "../" }, words["make-your-own"]),
  );
}

/** Returns a sheet with these contents under the style's garland, or under a double line if it has none. */
export function cover(look: Look, ...contents: Child[]): HTMLElement {
  const garland = look.drawing("garland") ?? element("div", { class: "double-line" });
  return element("div", { class: "sheet cover" }, garland, element("div", { class: "middle" }, ...contents));
}
