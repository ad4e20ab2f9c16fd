// Starts the guest page, and shows whatever its address holds. It stores nothing and sends nothing.
import { BadLink } from "./fields";
import { openLink, type Kind } from "./link";
import { parseLists } from "./lists";
import { showDrawnName, showLists, showParty, showRefusal } from "./page";
import { parseParty } from "./party";
import { parseSecret } from "./secret";

/** For each kind of link, the function that checks its JSON and shows it. */
const SHOW: Record<Kind, (json: unknown) => void> = {
  "": (json) => showParty(parseParty(json)),
  draw: (json) => showDrawnName(parseParty(json), parseSecret(json)),
  lists: (json) => showLists(parseLists(json)),
};

/** Shows what the address holds, unless the address changes again while that is being unpacked. */
async function showLink(): Promise<void> {
  const { hash } = location;
  try {
    const { kind, json } = await openLink(hash);
    if (hash === location.hash) SHOW[kind](json);
  } catch (failure) {
    if (hash === location.hash) showRefusal(failure instanceof BadLink ? failure.reason : "damaged");
  }
}

// The HTML says that the browser is too old. That message stays in any browser that doesn't get past this check.
if ("DecompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)")) {
  document.documentElement.classList.add("able");
  addEventListener("DOMContentLoaded", () => void showLink());
  addEventListener("hashchange", () => void showLink().then(() => scrollTo(0, 0)));
}
