// Keeps the screen on while the board is open or an alarm is running, where the browser allows.
import { computed, effect } from "@preact/signals";
import { alert, isOpen } from "./game";

const isNeeded = computed(() => isOpen.value || alert.value !== null);

/** Starts holding a screen wake lock whenever the board is open or has an alert. Call it once. */
export function stayAwake(): void {
  if (!("wakeLock" in navigator)) return;
  effect(() => {
    if (!isNeeded.value) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser releases the lock whenever the page is hidden, and Safari grants it only after a tap.
    const hold = () => {
      lock = lock.then((held) => {
        if (held && !held.released) return held;
        return navigator.wakeLock.request().catch(() => null);
      });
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
