// Starts the page: opens any link, renders the form, and sets Python to work on the kit.
import { effect } from "@preact/signals";
import { render } from "preact";
import { syncAddressBar } from "./address-bar";
import { boardState, runGame, watchGame } from "./board-loader";
import { description, say } from "./description";
import { ignoreDoubleClicks } from "./double-clicks";
import { printKit } from "./kit-export";
import { startUpdatingKit } from "./kit-updates";
import { App } from "./views/App";

ignoreDoubleClicks();
await syncAddressBar();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
if (boardState.value === "returning") void runGame(); // A game in progress comes before the kit.
startUpdatingKit();
watchGame();

effect(() => {
  document.documentElement.lang = description.value.language;
  document.title = say("title");
});

effect(() => {
  root.hidden = boardState.value === "open";
});

// Ctrl-P prints the kit, and not the form.
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printKit();
});
