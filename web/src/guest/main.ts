// Starts the guest page, and shows whatever party its address holds. It stores nothing and sends nothing.
import { openLink } from "./link";
import { showParty, showRefusal } from "./page";
import { BadLink } from "./party";

/** Shows the party in the address, unless the address changes again while that is being unpacked. */
async function showLink(): Promise<void> {
  const { hash } = location;
  try {
    const party = await openLink(hash);
    if (hash === location.hash) showParty(party);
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
