import { effect } from "@preact/signals";
import { render } from "preact";
import { watchAddress } from "./address";
import { description, say } from "./description";
import { keepUp } from "./kit";
import { printKit } from "./outlets";
import { boardIs, runGame, watchGame } from "./running";
import "./double-clicks";
import { App } from "./views/App";

await watchAddress();

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
if (boardIs.value === "returning") void runGame(); // before the kit, which can wait
keepUp();
watchGame();

effect(() => {
  document.documentElement.lang = description.value.language;
  document.title = say("title");
});

effect(() => void (root.hidden = boardIs.value === "open"));

addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printKit();
});
