// Starts the page: opens any link, renders the step, and sets Python to work on the kit.
import { effect } from "@preact/signals";
import { render } from "preact";
import { isAtBoardEntry, syncAddressBar } from "./address-bar";
import { boardState, runGame, watchGame } from "./board-loader";
import { description, say } from "./description";
import { ignoreDoubleClicks } from "./double-clicks";
import { printKit } from "./kit-export";
import { startUpdatingKit } from "./kit-updates";
import { keepLastSheets } from "./last-sheet";
import { notice } from "./notices";
import { showInvitation } from "./party/state";
import { step } from "./steps";
import { selectShortValuesOnTap } from "./typing-over";
import { App } from "./views/App";
import { RUN_GAME_ID } from "./views/steps/Play";

ignoreDoubleClicks();
selectShortValuesOnTap();
await syncAddressBar();

step.subscribe((current) => showInvitation(current === "invite"));
await keepLastSheets();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
if (boardState.value === "returning") void runGame(); // A game in progress comes before the kit.
startUpdatingKit();
watchGame();

effect(() => {
  document.documentElement.lang = description.value.language;
  document.title = `${say(`step-${step.value}`)} · ${say("title")}`;
});

// After the board closes, the steps wait until the history has left its entry, or a quick tap would be undone.
effect(() => {
  const wasHidden = root.hidden;
  root.hidden = boardState.value === "open" || (boardState.value === "closed" && isAtBoardEntry.value);
  if (root.hidden) notice.value = null;
  else if (wasHidden) requestAnimationFrame(() => document.getElementById(RUN_GAME_ID)?.focus());
});

// Ctrl-P prints the kit, and not the form.
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printKit();
});
