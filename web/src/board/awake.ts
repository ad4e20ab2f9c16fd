// Keeps the screen on while the board is open, where the browser allows.
import { effect } from "@preact/signals";
import { isOpen } from "./game";

export function stayAwake(): void {
  if (!("wakeLock" in navigator)) return;
  effect(() => {
    if (!isOpen.value) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser lets go whenever the page is hidden, and Safari grants it only after a tap.
    const hold = () => {
      lock = lock.then((held) => (held?.released === false ? held : navigator.wakeLock.request().catch(() => null)));
    };
    const done = new AbortController();
    for (const event of ["visibilitychange", "click"]) document.addEventListener(event, hold, { signal: done.signal });
    hold();
    return () => {
      done.abort();
      void lock.then((held) => held?.release());
    };
  });
}
