// Takes files that are dropped anywhere on the page, and passes each to the field for its kind.
import { showStep } from "../address-bar";
import { say } from "../description";
import { notice } from "../notices";
import { GUEST_LIST } from "../party/drafts";
import { step } from "../steps";
import { goTo, stepOfField } from "./navigation";

type FileKind = "list" | "picture" | "party";

/** The field for each kind of file that only some steps ask for. */
const FIELD_OF_KIND: Partial<Record<FileKind, string>> = { list: GUEST_LIST, picture: "logo" };
const dropHandlers = new Map<FileKind, (file: File) => void>();

/**
 * Makes `read` the handler for dropped files of this kind. A drop first scrolls to the element with the id `fieldId`,
 * where the file's progress and any refusal will show.
 */
export function handleDroppedFiles(kind: FileKind, read: (file: File) => void, fieldId: string): void {
  dropHandlers.set(kind, (file) => {
    goTo(fieldId, "center");
    read(file);
  });
}

/** Passes a dropped file to its handler, once the step with its field is showing. */
function deliver(kind: FileKind, file: File): void {
  const field = FIELD_OF_KIND[kind];
  const home = field ? stepOfField(field) : step.value;
  const read = () => dropHandlers.get(kind)?.(file);
  if (home === step.value) {
    read();
    return;
  }
  showStep(home);
  requestAnimationFrame(read);
}

/** Guesses from a file's type and name whether it is a logo, a saved party, kit or draw, or else a guest list. */
function kindOf({ name, type }: File): FileKind {
  if (type.startsWith("image/")) return "picture";
  return /\.(toml|pdf|draw)$/i.test(name) ? "party" : "list";
}

// Left to itself, the browser would open the file in place of the page.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  // A screenshot or a PDF of names that is dropped on the list's own box was meant for no other place.
  const isOnTheList = files.length === 1 && event.target instanceof Element && event.target.closest(".guests");
  const taken = new Set<FileKind>();
  for (const file of files) {
    const kind = isOnTheList && !/\.(toml|draw)$/i.test(file.name) ? "list" : kindOf(file);
    if (taken.has(kind)) notice.value = { text: say("one-at-a-time", { name: file.name }), isBad: true };
    else deliver(kind, file);
    taken.add(kind);
  }
});
