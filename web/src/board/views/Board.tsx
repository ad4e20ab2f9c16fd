import { useEffect, useRef } from "preact/hooks";
import { screen } from "../game";
import type { Screen } from "../protocol";
import { allowSound } from "../sound";
import { Dice } from "./Dice";
import { Lobby } from "./Lobby";
import { Message } from "./Message";
import { Steal } from "./Steal";

export function Board() {
  const shown = screen.value;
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
      onClickCapture={shown.makesSound ? allowSound : undefined}
    >
      <Inside shown={shown} />
    </main>
  );
}

function Inside({ shown }: { shown: Screen }) {
  switch (shown.kind) {
    case "lobby":
      return <Lobby shown={shown} />;
    case "steal":
      return <Steal shown={shown} />;
    case "dice":
      return <Dice shown={shown} />;
    default:
      return <Message shown={shown} />;
  }
}
