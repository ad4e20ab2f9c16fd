// The ring of the alarm and the timer, made on the spot so that there is nothing to fetch.
import { signal } from "@preact/signals";

const PITCHES = [1319, 1760, 1319, 1760]; // hertz, at which a small speaker carries
const NOTE_SECONDS = 0.16;
const BUZZ_MS = [300, 100, 300];

/** A browser allows sound only after a tap, which a page that has just been reloaded hasn't had. */
export const canBeHeard = signal(false);

let speaker: AudioContext | undefined;

/** Call it within a tap. */
export function allowSound(): void {
  if (!("AudioContext" in self)) return;
  // Or an iPhone's silent switch would mute it.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type: "playback" });
  const context = (speaker ??= new AudioContext());
  context.onstatechange = () => (canBeHeard.value = context.state === "running");
  context.resume().then(() => (canBeHeard.value = context.state === "running"), console.warn);
}

export function ring(): void {
  if (!speaker) return;
  speaker.resume().catch(console.warn); // a phone suspends it as it sleeps
  if ("vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  for (const [place, frequency] of PITCHES.entries()) {
    const start = speaker.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "square", frequency });
    const loudness = new GainNode(speaker);
    loudness.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.05, start + NOTE_SECONDS);
    note.connect(loudness).connect(speaker.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
