// The strip along the bottom of the room's screen.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useFitting } from "../board/fitting";
import type { Highlight } from "../board/room-messages";

interface Props {
  highlight: Highlight | null;
  /** Anything to show between the text and the highlight, such as a die. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The latest news, and the choice that the host's clicker is on. Its height is fixed, so that no tag moves. */
export function Ticker({ highlight, aside, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useFitting(root);
  return (
    <div ref={root} class="ticker">
      <p class="report fitted" aria-live="polite">
        <span>{children}</span>
      </p>
      {aside}
      {highlight && (
        <p class="pointed-at fitted">
          <span>
            {highlight.question && <small>{highlight.question} </small>}
            <bdi>{highlight.label}</bdi>
          </span>
        </p>
      )}
    </div>
  );
}
