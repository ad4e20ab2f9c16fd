import { effect } from "@preact/signals";
import { render } from "preact";
import { syncAddressBar } from "./address-bar";
import { description, say } from "./description";
import { startUpdatingKit } from "./kit-updates";
import { printKit } from "./kit-export";
import { boardState, runGame, watchGame } from "./board-loader";
import "./double-clicks";
import { App } from "./views/App";

await syncAddressBar();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
if (boardState.value === "returning") void runGame(); // before the kit, which can wait
startUpdatingKit();
watchGame();

effect(() => {
  document.documentElement.lang = description.value.language;
  document.title = say("title");
});

effect(() => void (root.hidden = boardState.value === "open"));

addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printKit();
});
