// Counts down an alarm or a timer between Python's screens, in the host's window and in the room's.
import { signal } from "@preact/signals";
import type { Countdown } from "./protocol";

export const TICK_MS = 250;

/** The time, in seconds since 1970. Each window ticks it while it has something to count down. */
export const now = signal(0);
/** When Python was asked for the screen, in seconds since 1970. */
export const askedAt = signal(0);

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
