// Takes a file that is pasted or dropped anywhere on the board.
import { useLayoutEffect } from "preact/hooks";

/**
 * Passes each pasted or dropped file to `take` while the calling view is shown, with the gift whose tag it was dropped
 * on, if any. With null, it takes none.
 */
export function usePastedPictures(take: ((file: File, gift?: number) => void) | null): void {
  useLayoutEffect(() => {
    if (!take) return;
    const onPaste = (event: ClipboardEvent) => {
      const file = event.clipboardData?.files[0];
      // Words that are copied from a document or a spreadsheet often come with a picture of themselves.
      const isTyping = event.target instanceof HTMLInputElement && event.clipboardData?.types.includes("text/plain");
      if (!file || isTyping) return;
      event.preventDefault();
      take(file);
    };
    const onDrop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation(); // The page behind the board would take a picture for the party's logo.
      const tag = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-gift]") : null;
      take(file, tag ? Number(tag.dataset.gift) : undefined);
    };
    const done = new AbortController();
    document.addEventListener("paste", onPaste, { signal: done.signal });
    document.addEventListener("drop", onDrop, { signal: done.signal });
    return () => done.abort();
  });
}
