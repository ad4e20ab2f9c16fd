// Keeps the screen on, where the browser allows.

/** Starts holding a screen wake lock, and returns a function that lets it go. */
export function stayAwake(): (() => void) | undefined {
  if (!("wakeLock" in navigator)) return undefined;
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
}
