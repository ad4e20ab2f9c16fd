// The board's screen for a dice game.
import { useState } from "preact/hooks";
import { act, close, say } from "../game";
import type { DiceScreen } from "../protocol";
import { needsATap } from "../ringing";
import { startRinging } from "../sound";
import { DiceChart } from "./DiceChart";
import { AskToClear, Dialog, Dock, Key, WaysOut } from "./parts";

/** The board during a dice game: the chart of what each throw means, and the alarm with its buttons. */
export function Dice({ shown }: { shown: DiceScreen }) {
  const { alarm } = shown;
  const [dialog, setDialog] = useState<"more" | "clear" | null>(null);
  const onClose = () => setDialog(null);
  const onMainKey = () => {
    if (alarm?.button) act(alarm.button.action);
    else if (alarm) setDialog("clear");
    else close();
  };
  return (
    <>
      <h1 class="unseen">{shown.title || shown.heading}</h1>
      <DiceChart shown={shown} />
      <Dock>
        <div class="lines">
          <p class="news">{needsATap.value ? say("sound-off") : shown.foot}</p>
          <p class="prompt timed">{alarm?.detail}</p>
        </div>
        <div class="keys">
          {alarm?.stage === "ready" && (
            <Key stop="try-ring" onClick={() => startRinging("alarm", 1)}>
              {say("try-ring")}
            </Key>
          )}
          <Key kind="main" stop={alarm?.button ? "main" : undefined} onClick={onMainKey}>
            {alarm?.button?.label ?? say(alarm ? "new-game" : "back")}
          </Key>
          <Key onClick={() => setDialog("more")}>{say("more")}</Key>
        </div>
      </Dock>
      {dialog === "clear" && <AskToClear onClose={onClose} />}
      {dialog === "more" && (
        <Dialog heading={shown.title || shown.heading} onClose={onClose} wayOut="close">
          {shown.hasBegun && <Key onClick={() => setDialog("clear")}>{say("new-game")}</Key>}
          <WaysOut onClose={onClose} />
        </Dialog>
      )}
    </>
  );
}
