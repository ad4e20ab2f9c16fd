// The top of a steal game's screen, in the host's window and in the room's.
import { useRef } from "preact/hooks";
import { secondsLeft } from "../../countdown";
import { useFitting } from "../../fitting";
import type { Countdown, StealView } from "../../protocol";
import { wordOf } from "../../words";

const HURRY_SECONDS = 5;

/** Whose move it is and why, and who is next. */
export function Headline({ shown }: { shown: StealView }) {
  const { turn } = shown;
  const root = useRef<HTMLDivElement>(null);
  useFitting(root);
  return (
    <div ref={root} class="headline" role="status" aria-live="polite" aria-label={wordOf(shown, "whose-move")}>
      <p class="why">{turn.why}</p>
      <p class="who fitted">
        <bdi>{turn.who}</bdi>
      </p>
      <p class="next fitted">
        <span>
          {turn.slip && <b>{turn.slip} </b>}
          {turn.next}
        </span>
      </p>
    </div>
  );
}

/** The seconds that the mover has left to choose. */
export function SecondsLeft({ countdown }: { countdown: Countdown }) {
  const left = secondsLeft(countdown);
  return (
    <span role="timer" class={left <= HURRY_SECONDS ? "hurry" : ""}>
      {left}
    </span>
  );
}
