// The ring of the alarm and the timer, made on the spot so that there is nothing to fetch.
import { signal } from "@preact/signals";
import type { Ring } from "./protocol";

/** These are high, so that a phone's small speaker carries across a room. */
const PITCHES_HZ = [1319, 1760, 1319, 1760];
const NOTE_SECONDS = 0.16;
const BUZZ_MS = [300, 100, 300];
const RING_EVERY_MS = 1000;

/** Whether sound is allowed now. A browser may allow it only after a tap, which a reloaded page hasn't had. */
export const canBeHeard = signal(false);
/** Whether the browser has allowed sound at any time in this visit. A phone suspends it again as it sleeps. */
export const wasAllowed = signal(false);

let speaker: AudioContext | undefined;

/** Asks the browser for sound. That is sure to work only within a tap. */
export function allowSound(): void {
  if (!("AudioContext" in self)) return;
  speaker ??= new AudioContext();
  const context = speaker;
  const noteState = () => {
    canBeHeard.value = context.state === "running";
    if (context.state === "running") wasAllowed.value = true;
  };
  context.onstatechange = noteState;
  context.resume().then(noteState, console.warn);
}

/** Rings so many times, a second apart, and returns a function that stops it sooner. */
export function startRinging(ring: Ring, times: number): () => void {
  // An alarm must get past an iPhone's silent switch, which takes a session that stops the party's music. The move
  // timer runs out too often for that.
  if (ring !== "move-timer") setAudioSession("playback");
  let timesLeft = times;
  const stop = () => {
    clearInterval(repeating);
    setAudioSession("auto");
  };
  const ringOrStop = () => {
    if (timesLeft > 0) playNotes();
    else stop();
    timesLeft -= 1;
  };
  const repeating = setInterval(ringOrStop, RING_EVERY_MS);
  ringOrStop();
  return stop;
}

/** Sets the kind of audio session, in browsers that have one. "playback" is heard even with the silent switch on. */
function setAudioSession(type: "playback" | "auto"): void {
  if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type });
}

/** Plays the ring's four notes once, and vibrates the device if it can. */
function playNotes(): void {
  if (!speaker) return;
  speaker.resume().catch(console.warn); // a phone suspends it as it sleeps
  if ("vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  for (const [place, frequency] of PITCHES_HZ.entries()) {
    const start = speaker.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "square", frequency });
    const loudness = new GainNode(speaker);
    loudness.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.05, start + NOTE_SECONDS);
    note.connect(loudness).connect(speaker.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
