import { effect } from "@preact/signals";
import { render } from "preact";
import { watchAddress } from "./address";
import { description, say } from "./description";
import { keepUp } from "./kit";
import { printKit } from "./outlets";
import { App } from "./views/App";

await watchAddress();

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

// A double click counts once, or its second half would land on whatever the first had put there. Steppers count each.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button:not(.stepper *)");
    if (button && event.detail > 1) event.stopPropagation();
  },
  { capture: true },
);
