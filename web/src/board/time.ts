// Keeps the screen up to date with the clock. It compares times and counts no ticks, which stop while a phone sleeps.
import { computed, effect } from "@preact/signals";
import { now, TICK_MS } from "./countdown";
import { alert, gameScreen, isOpen, isWaiting, refresh } from "./game";

/** Whether the screen is waiting for Python, and what it says about the time has stopped being true. */
export const hasExpired = computed(() => isWaiting.value && now.value >= (gameScreen.value?.wakeAt ?? Infinity));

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
