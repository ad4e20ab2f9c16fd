// Turns addresses into links. Anyone can write a guest link, so nothing that it says about an address is trusted.
import { element, type Child } from "./elements";
import type { Address } from "./party";

/** Returns the text in pieces, with a link wherever one of the addresses occurs. A longer address takes precedence. */
export function withLinks(text: string, addresses: Address[]): Child[] {
  const longestFirst = [...addresses].sort((first, second) => second.text.length - first.text.length);
  let pieces: (string | Address)[] = [text];
  for (const address of longestFirst.filter((candidate) => candidate.text.trim() !== "")) {
    pieces = pieces.flatMap((piece) => (typeof piece === "string" ? splitAt(address, piece) : [piece]));
  }
  return pieces.map((piece) => (typeof piece === "string" ? piece : linkTo(piece)));
}

/** Returns the parts of the text, with the address in place of each occurrence of its own text. */
function splitAt(address: Address, text: string): (string | Address)[] {
  const [first = "", ...others] = text.split(address.text);
  return [first, ...others.flatMap((part) => [address, part])];
}

/**
 * Returns a link with the address's text, followed by where it leads if that text doesn't say so. Returns only the
 * text if the address may not be a link.
 */
export function linkTo({ text, href }: Address): Child {
  const target = allowedTarget(href);
  if (!target) return text;
  const destination = element("bdi", { class: "destination" }, ` (${target.replace(/^(mailto|tel):/, "")})`);
  // Its own direction keeps the text round it from reordering the address.
  const attributes = { href: target, dir: "ltr", rel: "noopener noreferrer" };
  return element(
    "a",
    attributes,
    element("bdi", { dir: "ltr" }, ...withBreaks(text)),
    !showsTarget(text, target) && destination,
  );
}

/** Returns an address's text with a place to break the line after each slash of its path. */
function withBreaks(text: string): Child[] {
  return text.split(/(?<=[^/:]\/)/).flatMap((part) => [part, element("wbr", {})]);
}

/** Returns the address as the browser would open it, or undefined unless it is a plain web, email or phone address. */
export function allowedTarget(href: string): string | undefined {
  let url: URL;
  try {
    url = new URL(href);
  } catch {
    return undefined;
  }
  // A user name can pass for the site, as in https://bank.example@elsewhere.example.
  if (url.protocol === "http:" || url.protocol === "https:") return url.username || url.password ? undefined : url.href;
  // The query is dropped, since it could add recipients that the text doesn't show.
  if (url.protocol === "mailto:" && url.pathname.includes("@")) return `mailto:${url.pathname}`;
  // With a star or a hash, a number would be a command to the phone.
  if (url.protocol === "tel:" && /^\+?[\d().-]+$/.test(url.pathname)) return `tel:${url.pathname}`;
  return undefined;
}

/** Returns whether the text is the target itself, apart from its scheme, capitals and any spacing of a phone number. */
function showsTarget(text: string, target: string): boolean {
  const essentials = (address: string) => {
    const bare = address.replace(/^(https?:\/\/|mailto:|tel:)|\/$/gi, "");
    const spaced = target.startsWith("tel:") ? bare.replace(/[\s()./-]/g, "") : bare;
    // Only ASCII is folded, so that a letter that merely looks like one of ours still counts as different.
    return spaced.replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  };
  return essentials(text) === essentials(target);
}
