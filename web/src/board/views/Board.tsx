import { useEffect, useRef } from "preact/hooks";
import { isOpen, screen } from "../game";
import type { Screen } from "../protocol";
import { Dice } from "./Dice";
import { Lobby } from "./Lobby";
import { Message } from "./Message";
import { Steal } from "./Steal";

export function Board() {
  const shown = isOpen.value ? screen.value : null;
  const root = useRef<HTMLElement>(null);
  // The button that led here is gone, and a keyboard would be left with nothing.
  useEffect(() => root.current?.focus(), [shown?.kind]);
  if (!shown) return null;
  const colours = Object.entries(shown.look?.colours ?? {}).map(([role, code]) => [`--${role}`, code] as const);
  return (
    <main
      ref={root}
      id="board"
      class={shown.kind}
      lang={shown.language}
      style={Object.fromEntries(colours)}
      tabIndex={-1}
    >
      <Inside shown={shown} />
    </main>
  );
}

function Inside({ shown }: { shown: Screen }) {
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
