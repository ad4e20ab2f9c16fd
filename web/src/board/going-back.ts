// Android's Back gesture leads to the kit, and not off the page. The history is left alone, since it holds parties.
import { effect } from "@preact/signals";
import { isHandheld } from "../platform";
import { close, isOpen } from "./game";

declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Makes a phone's Back gesture close the board whenever that is open. Call it once. */
export function closeOnGoingBack(): void {
  if (!isHandheld || typeof CloseWatcher === "undefined") return;
  effect(() => {
    if (!isOpen.value) return;
    const watcher = new CloseWatcher();
    watcher.addEventListener("close", close);
    return () => watcher.destroy();
  });
}
