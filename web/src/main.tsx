import { effect } from "@preact/signals";
import { render } from "preact";
import { description, say } from "./description";
import { keepUp, kit } from "./kit";
import { openLink } from "./notices";
import { printKit } from "./outlets";
import { App } from "./views/App";

await openLink();
addEventListener("hashchange", () => void openLink());

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
keepUp();

effect(() => {
  document.documentElement.lang = description.value.language;
  document.title = say("title");
});

addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void printKit();
});

// By the first kit the large files are in its cache, so it fetches none of them twice.
const stopWaiting = effect(() => {
  if (!kit.value) return;
  stopWaiting();
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("service-worker.js").catch(console.warn);
});
