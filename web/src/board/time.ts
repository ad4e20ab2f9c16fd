// Keeps the screen up to date with the clock. It compares times and counts no ticks, which stop while a phone sleeps.
import { computed, effect, signal } from "@preact/signals";
import { alert, askedAt, gameScreen, isOpen, isWaiting, refresh } from "./game";
import type { Countdown } from "./protocol";

const TICK_MS = 250;

const now = signal(0);

/** Whether the screen is waiting for Python, and what it says about the time has stopped being true. */
export const hasExpired = computed(() => isWaiting.value && now.value >= (gameScreen.value?.wakeAt ?? Infinity));

/** Returns the whole seconds that a countdown has left now, and 0 once it has run out. */
export function secondsLeft({ left, runs }: Countdown): number {
  const secondsSinceAsked = runs ? Math.max(0, now.value - askedAt.value) : 0;
  return Math.max(0, Math.ceil(left - secondsSinceAsked));
}

/** Formats what is left as minutes and seconds, such as 4:05. */
export function timeLeft(countdown: Countdown): string {
  const seconds = secondsLeft(countdown);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Starts ticking the countdowns, and asking for a new screen whenever the last one expires. Call it once. */
export function keepTime(): void {
  effect(() => {
    let wakeAt = gameScreen.value?.wakeAt;
    if (!wakeAt || !(isOpen.value || alert.value)) return;
    const tick = () => {
      now.value = Date.now() / 1000;
      if (!wakeAt || now.peek() < wakeAt) return;
      wakeAt = null;
      refresh();
    };
    now.value = Date.now() / 1000;
    const ticking = setInterval(tick, TICK_MS);
    // A tab in the background may get one tick a minute, but a single timer is left alone.
    const waking = setTimeout(tick, wakeAt * 1000 - Date.now() + 1);
    return () => {
      clearInterval(ticking);
      clearTimeout(waking);
    };
  });
}
