// A file may be dropped anywhere on the page. Its kind says whose it is.
import { goTo } from "./navigation";

type Kind = "list" | "picture" | "party";

const takers = new Map<Kind, (file: File) => void>();

/** `home` is the id of what comes into view, where the file's progress and any refusal will show. */
export function takeDropped(kind: Kind, read: (file: File) => void, home: string): void {
  takers.set(kind, (file) => {
    goTo(home, "center");
    read(file);
  });
}

function kindOf({ name, type }: File): Kind {
  return type.startsWith("image/") ? "picture" : /\.toml$/i.test(name) ? "party" : "list";
}

// Left to itself, the browser would open the file in place of the page.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  // A screenshot of names that is dropped on the list's own box was not meant for the logo.
  const isOnTheList = event.target instanceof Element && event.target.closest(".guests") && kindOf(file) !== "party";
  takers.get(isOnTheList ? "list" : kindOf(file))?.(file);
});
