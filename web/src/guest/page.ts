// Puts what a link holds on the page: an invitation, a drawn name or some lists, or else why it can't be shown.
import { partyCover, refusalCover } from "./cover";
import { detailsSheet, rulesSheet } from "./details";
import { element, icon } from "./elements";
import { fitHeadings } from "./fitting";
import { listSheets, type Lists } from "./lists";
import { Look } from "./look";
import type { Invitation, Party } from "./party";
import { secretCover, type Secret } from "./secret";
import { browsersLanguage, preferredFirst, wordsIn, type Refusal, type Words } from "./words";

/** A refusal says nothing of a party, so it has the style that belongs to no season. */
const REFUSAL_STYLE = "confetti";

/** Shows a party. If it has two languages, the one that suits the browser is first, under a way to the other. */
export function showParty(party: Party): void {
  const look = new Look(party.style, party.accent);
  const [first = party.invitations[0], second] = preferredFirst(party.invitations);
  const contents = [invitationArticle(party, first, look)];
  if (second) {
    const translation = invitationArticle(party, second, look);
    contents.unshift(buttonTo(translation, second.language));
    contents.push(translation);
  }
  show(look, first.language, first.title || first.game, contents);
}

/** Shows one giver's private page, in whichever of the party's languages suits the browser. */
export function showDrawnName(party: Party, secret: Secret): void {
  const look = new Look(party.style, party.accent);
  const [invitation = party.invitations[0]] = preferredFirst(party.invitations);
  const sheets = [
    secretCover(secret, party, invitation, look),
    detailsSheet(party, invitation),
    rulesSheet(invitation, look),
  ];
  const article = element("article", { class: "private" }, ...sheets);
  show(look, invitation.language, invitation.title || invitation.game, [article]);
}

/** Shows some lists, such as the results of a game. */
export function showLists(page: Lists): void {
  const look = new Look(page.style, page.accent);
  const title = [page.heading, page.title].filter(Boolean).join(" · ");
  show(look, page.language, title, [element("article", { class: "lists" }, ...listSheets(page, look))]);
}

/** Shows why there is no invitation, in the browser's language. */
export function showRefusal(reason: Refusal): void {
  const look = new Look(REFUSAL_STYLE);
  const language = browsersLanguage();
  const words = wordsIn(language);
  show(look, language, words[`${reason}-title`], [element("article", {}, refusalCover(reason, words, look))]);
}

/** Replaces all that the page shows, with its colours, language and title. */
function show(look: Look, language: string, title: string, contents: HTMLElement[]): void {
  look.apply();
  document.documentElement.lang = language;
  document.title = title;
  document.body.replaceChildren(element("main", {}, ...contents), pageFooter(wordsIn(language)));
  fitHeadings();
}

/** Returns the sheets of the invitation in one language. */
function invitationArticle(party: Party, invitation: Invitation, look: Look): HTMLElement {
  return element(
    "article",
    { lang: invitation.language, tabindex: "-1" },
    partyCover(party, invitation, look),
    detailsSheet(party, invitation),
    rulesSheet(invitation, look),
  );
}

/** Returns a button that moves to the invitation in another language. A link would replace the party in the hash. */
function buttonTo(translation: HTMLElement, language: string): HTMLElement {
  const label = wordsIn(language)["read-in-this-language"];
  const button = element("button", { class: "button quiet", type: "button", lang: language }, label, icon("down"));
  button.addEventListener("click", () => {
    translation.focus({ preventScroll: true });
    translation.scrollIntoView();
  });
  return button;
}

/** Returns the small print: links to printkit and to the licences. */
function pageFooter(words: Words): HTMLElement {
  return element(
    "footer",
    {},
    element("a", { href: "../" }, words["made-with"]),
    element("a", { href: "licences.txt" }, words.licences),
  );
}
