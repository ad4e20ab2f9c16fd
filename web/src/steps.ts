// The page's three steps: which one is showing, how an address names it, and where the host left off.
import { signal } from "@preact/signals";
import { readRecord, STORAGE_PREFIX, writeRecord } from "./party/local-storage";
import type { Step } from "./python/protocol";

/** The steps, in the order of the navigation. */
export const STEPS: Step[] = ["invite", "print", "play"];
/** The step of a first visit, and of a link that names none. */
export const USUAL_STEP: Step = "print";

const LAST_STEP_KEY = `${STORAGE_PREFIX}:step-1`;
// An app may escape the ampersand after the step, and so may a page's HTML.
const STEP_IN_HASH = new RegExp(`^(${STEPS.join("|")})(?:$|&amp;|&|%26)`, "i");

/** The step that is showing. To change it, call `showStep` in address-bar.ts. */
export const step = signal(findStep((readRecord(LAST_STEP_KEY) as { step?: unknown }).step) ?? USUAL_STEP);

/** Splits an address's hash, such as "#play&players=20", into its step, if it names one, and the link that follows. */
export function parseHash(hash: string): { step: Step | undefined; link: string } {
  const text = hash.slice(1);
  const [prefix = "", name] = STEP_IN_HASH.exec(text) ?? [];
  return { step: findStep(name?.toLowerCase()), link: text.slice(prefix.length) };
}

/** Returns the hash of a step's address, followed by a link such as "party1=…" unless that is "". */
export function hashFor(name: Step, link = ""): string {
  return link ? `#${name}&${link}` : `#${name}`;
}

/** Returns the step with this name, or undefined if there is none. */
function findStep(name: unknown): Step | undefined {
  return STEPS.find((candidate) => candidate === name);
}

step.subscribe((current) => {
  try {
    writeRecord(current === USUAL_STEP ? null : { step: current }, LAST_STEP_KEY);
  } catch {
    // The page already tells the host when the device stores nothing.
  }
});
