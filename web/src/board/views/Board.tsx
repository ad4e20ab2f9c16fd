// The board's outermost element, and the one place that picks a view for each kind of screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOpen, isWaiting, screen } from "../game";
import type { Screen } from "../protocol";
import { hasExpired } from "../time";
import { Dice } from "./Dice";
import { Lobby } from "./Lobby";
import { Message } from "./Message";
import { coloursOf } from "./Paper";
import { Steal } from "./steal/Steal";

/** The whole board while it is open, in the kit's colours. */
export function Board() {
  const shown = isOpen.value ? screen.value : null;
  const root = useRef<HTMLElement>(null);
  // The button that led here is gone, and a keyboard would be left with nothing.
  // An ordinary effect would run a frame later, and take the focus from a button that the host had reached by then.
  useLayoutEffect(() => root.current?.focus(), [shown?.kind]);
  if (!shown) return null;
  return (
    <main ref={root} id="board" class={shown.kind} lang={shown.language} style={coloursOf(shown.look)} tabIndex={-1}>
      <fieldset class={hasExpired.value ? "screen expired" : "screen"} role="none" disabled={isWaiting.value}>
        <ScreenView shown={shown} />
      </fieldset>
    </main>
  );
}

/** The view for this kind of screen. A new family's board needs a case here, and tsc says so if it has none. */
function ScreenView({ shown }: { shown: Screen }) {
  switch (shown.kind) {
    case "lobby":
      return <Lobby key={shown.party} shown={shown} />;
    case "steal":
      return <Steal shown={shown} />;
    case "dice":
      return <Dice shown={shown} />;
    default:
      return <Message shown={shown} />;
  }
}
