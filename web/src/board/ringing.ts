// Rings when the alarm or the move timer runs out, whether the board is open or closed.
import { computed, effect } from "@preact/signals";
import { alert, gameScreen } from "./game";
import type { Ring } from "./protocol";
import { allowSound, canBeHeard, startRinging, wasAllowed } from "./sound";

/** How often each kind of ring sounds, unless the host stops it. */
const TIMES_TO_RING: Record<Ring, number> = { "move-timer": 1, halfway: 20, alarm: 60 };

// These are computed so that a new screen with the same value doesn't start the ring again.
const ring = computed(() => alert.value?.ring ?? null);
const hasAlert = computed(() => alert.value !== null);

/** Whether to tell the host that a tap is needed before anything can ring. */
export const needsATap = computed(() => hasAlert.value && !canBeHeard.value);

/** Starts ringing whenever time runs out, and asking for the browser's permission to make sound. Call it once. */
export function ringWhenTimeIsUp(): void {
  const allowSoundIfNeeded = () => {
    if (gameScreen.value?.makesSound) allowSound();
  };
  // A key press fires only `click`, and on iOS a tap on plain text fires only `pointerup`.
  for (const tap of ["click", "pointerup"]) {
    addEventListener(tap, allowSoundIfNeeded, { capture: true });
  }
  // Some browsers remember a tap from before a reload.
  effect(() => {
    if (hasAlert.value) allowSound();
  });
  // A ring that can't be heard yet waits for the tap that allows it.
  effect(() => (ring.value && wasAllowed.value ? startRinging(ring.value, TIMES_TO_RING[ring.value]) : undefined));
}
