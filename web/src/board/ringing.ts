// Rings when the alarm or the move timer runs out, whether the board is open or closed.
import { computed, effect } from "@preact/signals";
import { alert, screen } from "./game";
import type { Ring } from "./protocol";
import { allowSound, canBeHeard, startRinging, wasAllowed } from "./sound";

const TIMES: Record<Ring, number> = { "move-timer": 1, halfway: 20, alarm: 60 };

// These are computed so that a new screen with the same value doesn't start the ring again.
const ring = computed(() => alert.value?.ring ?? null);
const hasAlert = computed(() => alert.value !== null);

/** Whether to tell the host that a tap is needed before anything can ring. */
export const needsATap = computed(() => hasAlert.value && !canBeHeard.value);

export function ringWhenTimeIsUp(): void {
  // A key makes only a click, and on iOS a tap on plain text makes none.
  for (const tap of ["click", "pointerup"]) {
    addEventListener(tap, () => screen.value?.makesSound && allowSound(), { capture: true });
  }
  // Some browsers remember a tap from before a reload.
  effect(() => (hasAlert.value ? allowSound() : undefined));
  // A ring that can't be heard yet waits for the tap that allows it.
  effect(() => (ring.value && wasAllowed.value ? startRinging(ring.value, TIMES[ring.value]) : undefined));
}
