// The sheets after the cover: when, where, what to bring and how to reply, and then the rules.
import { saveFile } from "../save-file";
import { linkTo, withLinks } from "./addresses";
import { calendarText, startInOwnZone } from "./calendar";
import { element, icon, paragraph, type Child, type Icon } from "./elements";
import type { Look } from "./look";
import type { CalendarEvent, Invitation, Party } from "./party";
import { wordsIn, type Word, type Words } from "./words";

/** Returns the sheet with a part for each thing that a guest needs to know, or undefined if the link has none. */
export function detailsSheet(party: Party, invitation: Invitation): HTMLElement | undefined {
  const { event, url } = party;
  const words = wordsIn(invitation.language);
  const lines = (...texts: string[]) =>
    texts.filter(Boolean).map((text) => paragraph("line", ...withLinks(text, party.addresses)));
  const when = [...lines(invitation.date, ...invitation.times), event && ownTime(event, invitation.language)];
  const parts = [
    detail("time", words, when, event && calendarButton(party, event, words)),
    detail("where", words, lines(invitation.place)),
    detail("bring", words, lines(...invitation.bring)),
    detail("reply", words, lines(...invitation.reply)),
    detail("more", words, [url && paragraph("line", linkTo({ text: url, href: url }))]),
  ];
  return parts.some(Boolean) ? element("div", { class: "sheet details" }, ...parts) : undefined;
}

/** Returns the sheet that says how the game goes, with any rules, or undefined if the link says nothing of that. */
export function rulesSheet({ language, teaser, rules }: Invitation, look: Look): HTMLElement | undefined {
  if (!teaser && rules.length === 0) return undefined;
  return element(
    "section",
    { class: "sheet rules" },
    element("h2", {}, wordsIn(language).rules),
    teaser && paragraph("teaser", teaser),
    // Safari doesn't announce a list whose items have numbers of their own making, unless it has this role.
    rules.length > 0 && element("ol", { role: "list" }, ...rules.map(ruleItem)),
    rules.length > 0 && look.drawing("sprig"),
  );
}

/** Returns one part of the details under its heading and icon, or undefined if it has nothing to say. */
function detail(topic: Icon & Word, words: Words, lines: Child[], button?: HTMLElement): HTMLElement | undefined {
  if (!lines.some(Boolean) && !button) return undefined;
  return element(
    "section",
    { class: `detail ${topic}` },
    element("div", { class: "disc" }, icon(topic)),
    element("div", {}, element("h2", {}, words[topic]), ...lines),
    button,
  );
}

/** Returns the party's start on the guest's own clock, or undefined if that is no different. */
function ownTime(event: CalendarEvent, language: string): HTMLElement | undefined {
  const start = startInOwnZone(event, language);
  if (!start) return undefined;
  return element("p", { class: "own-time" }, element("small", {}, wordsIn(language)["own-time"]), " ", start);
}

/** Returns the button that downloads the calendar event. A browser inside an app may ignore that, and says nothing. */
function calendarButton(party: Party, event: CalendarEvent, words: Words): HTMLElement {
  const button = element("button", { class: "button", type: "button" }, icon("calendar"), words["add-to-calendar"]);
  const advice = element("p", { role: "status" });
  button.addEventListener("click", () => {
    const file = new Blob([calendarText(party, event)], { type: "text/calendar;charset=utf-8" });
    saveFile(file, `${words["calendar-file"]}.ics`);
    advice.textContent = words["calendar-advice"];
  });
  return element("div", { class: "calendar" }, button, advice);
}

/** Returns a rule as a list item, with a paragraph for each of its lines. */
function ruleItem(rule: string): HTMLElement {
  return element("li", {}, element("div", {}, ...rule.split("\n").map((line) => paragraph("rule", line))));
}
