// Builds the page's elements. Strings only ever become text nodes, so nothing in a link can be markup.

/** Something to put inside an element. An empty string, false and undefined are left out. */
export type Child = Node | string | false | undefined;

/** Returns a new element with these attributes and children. The attributes' names must never come from a link. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** The outline of each icon, as an SVG path in a box of 24 by 24. */
const ICON_PATHS = {
  time: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 7.5V12l3 2",
  where: "M12 21.5c-4.5-4-7-7.7-7-11.5a7 7 0 0 1 14 0c0 3.8-2.5 7.5-7 11.5M12 7.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  bring: "M3.5 8h17v4h-17zM5 12v8.5h14V12M12 8v12.5M12 8C11 2 6 2.5 7 6c.5 1.5 3 2 5 2c1-6 6-5.5 5-2c-.5 1.5-3 2-5 2",
  reply: "M3 5.5h18v13H3zM3.5 6.5l8.5 7l8.5-7",
  more: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  calendar: "M4 5.5h16v15H4zM4 10h16M8 3v4M16 3v4M12 12.8v5M9.5 15.3h5",
  down: "M12 5v14M6 13l6 6l6-6",
};

export type Icon = keyof typeof ICON_PATHS;

/** Returns a small line drawing, which a screen reader skips. */
export function icon(name: Icon): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const path = document.createElementNS(namespace, "path");
  path.setAttribute("d", ICON_PATHS[name]);
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.append(path);
  return picture;
}

/** Returns a paragraph of a link's text, which runs in the direction of its own script. */
export function paragraph(className: string, ...children: Child[]): HTMLElement {
  return element("p", { class: className, dir: "auto" }, ...children);
}
