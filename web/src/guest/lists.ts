// A link to some titled lists, such as the results of a game. printkit/words/guest_link.py writes it.
import { cover } from "./cover";
import { element, paragraph, type Child } from "./elements";
import { asLanguage, asList, asRecord, asText, BadLink } from "./fields";
import type { Look } from "./look";

const MOST_LISTS = 50;
const MOST_ITEMS = 5000;

/** Everything that the link carries. A field that it left out is empty. */
export type Lists = ReturnType<typeof parseLists>;

/** Returns the lists in a link's parsed JSON. Throws if they have no heading, or a field has the wrong type. */
export function parseLists(json: unknown) {
  const fields = asRecord(json);
  if (!fields.heading) throw new BadLink("damaged");
  return {
    style: asText(fields.style),
    accent: asText(fields.accent),
    picture: fields.elephant ? "elephant" : "gifts",
    language: asLanguage(fields.lang),
    heading: asText(fields.heading),
    title: asText(fields.title),
    note: asText(fields.note),
    lists: asList(fields.lists, MOST_LISTS)
      .map(asRecord)
      .map(({ title, items }) => ({ title: asText(title), items: asList(items, MOST_ITEMS).map(asText) })),
  };
}

/** Returns a cover, a sheet for each list that has any items, and the note. */
export function listSheets({ heading, title, picture, lists, note }: Lists, look: Look): Child[] {
  return [
    cover(
      look,
      element("h1", { dir: "auto" }, heading),
      title && paragraph("party-title", title),
      look.drawing(picture),
    ),
    ...lists.map((list) => list.items.length > 0 && listSheet(list.title, list.items)),
    note && paragraph("small-print", note),
  ];
}

/** Returns the sheet of one list, in which each line of an item is a paragraph. */
function listSheet(title: string, items: string[]): HTMLElement {
  const listItem = (item: string) => element("li", {}, ...item.split("\n").map((line) => paragraph("entry", line)));
  return element(
    "section",
    { class: "sheet list" },
    title && element("h2", { dir: "auto" }, title),
    // Safari doesn't announce a list that has no bullets, unless it has this role.
    element("ul", { role: "list" }, ...items.map(listItem)),
  );
}
