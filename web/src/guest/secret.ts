// A giver's private link: whom they drew, which stays hidden until they tap. printkit/words/draw/private_link.py writes it.
import { cover, hostAndNote } from "./cover";
import { element, paragraph, type Child } from "./elements";
import { asRecord, asText, BadLink } from "./fields";
import { fitHeadings } from "./fitting";
import type { Look } from "./look";
import type { Invitation, Party } from "./party";
import { wordsIn, type Words } from "./words";

/** What only one giver may know. */
export interface Secret {
  giver: string;
  recipient: string;
  wishes: string;
  /** The number of the update that last changed this giver's recipient, or 0 if none has. */
  update: number;
}

/** Returns the secret in a private link's parsed JSON. Throws if it lacks a name, or a field has the wrong type. */
export function parseSecret(json: unknown): Secret {
  const { giver, recipient, wishes, update = 0 } = asRecord(json);
  if (!giver || !recipient || typeof update !== "number") throw new BadLink("damaged");
  return { giver: asText(giver), recipient: asText(recipient), wishes: asText(wishes), update };
}

/** Returns the sheet that names the giver, with a button that shows and hides whom they drew. */
export function secretCover(secret: Secret, party: Party, invitation: Invitation, look: Look): HTMLElement {
  const { language, game, title } = invitation;
  const words = wordsIn(language);
  const card = element("div", { class: "card", "aria-live": "polite" });
  const button = element("button", { class: "button", type: "button" });
  const advice = element("p", { class: "small-print" });
  let isShown = false;
  // The recipient is kept out of the document until then, so that no screen reader, search or print gives it away.
  const render = () => {
    const wrapping = element("div", { class: "wrapping" }, look.drawing("gifts"));
    card.replaceChildren(isShown ? element("div", { class: "drawn" }, ...drawnName(secret, words)) : wrapping);
    button.textContent = isShown ? words.hide : words.reveal;
    advice.textContent = isShown ? words["keep-private"] : words["look-alone"];
  };
  const toggle = () => {
    isShown = !isShown;
    render();
    fitHeadings();
  };
  button.addEventListener("click", toggle);
  card.addEventListener("click", () => isShown || toggle());
  render();
  return cover(
    look,
    element("h1", { dir: "auto" }, game),
    title && paragraph("party-title", title),
    paragraph("label", words["only-for"]),
    paragraph("giver", secret.giver),
    card,
    button,
    advice,
    ...hostAndNote(party, invitation, look),
  );
}

/** Returns the lines that tell the giver whom they drew, with any update's number and any wishes. */
function drawnName({ recipient, wishes, update }: Secret, words: Words): Child[] {
  return [
    paragraph("label", words["giving-to"]),
    paragraph("recipient", recipient),
    update > 0 && paragraph("update", element("b", {}, `${words.update} ${update}`), " ", words.replaces),
    wishes && paragraph("label", words.wishes),
    wishes && paragraph("wishes", wishes),
  ];
}
