// A dice game: the chart, large, and the alarm.
import { useState } from "preact/hooks";
import { act, close, say } from "../game";
import type { DiceScreen } from "../protocol";
import { needsATap } from "../ringing";
import { startRinging } from "../sound";
import { timeLeft } from "../time";
import { AskToClear, Dialog, Dock, Key, Paper, WaysOut } from "./parts";
import { ActionPicture, Die } from "./pictures";

export function Dice({ shown }: { shown: DiceScreen }) {
  const { alarm, chart, dice } = shown;
  const [asking, ask] = useState<"more" | "clear" | null>(null);
  const onClose = () => ask(null);
  const isSounding = alarm?.stage === "ringing" || alarm?.stage === "halfway";
  const main = alarm?.button;
  return (
    <>
      <h1 class="unseen">{shown.title || shown.heading}</h1>
      {isSounding && <div class={`flash ${alarm.stage}`} />}
      <Paper shown={shown}>
        <div class="headline">
          <p class="why">{shown.heading}</p>
          <p class={alarm?.countdown && !isSounding ? "stage" : "stage alone"} role="status">
            {alarm?.headline ?? shown.stop}
          </p>
          {alarm?.countdown && !isSounding && (
            <p class="remaining" role="timer">
              {timeLeft(alarm.countdown)}
            </p>
          )}
        </div>
      </Paper>
      <ul class="throws" tabIndex={0} aria-label={shown.question}>
        {chart.map(({ faces, action, label }) => (
          <li key={action} class={action}>
            <span class="faces" style={inLines(faces.length, dice)}>
              {faces.map((face) => (
                <span key={face}>
                  <Die face={face} />
                  {dice > 1 && <Die face={face} />}
                </span>
              ))}
            </span>
            <b>{label}</b>
            <ActionPicture action={action} />
          </li>
        ))}
      </ul>
      <Dock>
        <div class="lines">
          <p class="news">{needsATap.value ? say("sound-off") : shown.foot}</p>
          <p class="prompt">{alarm?.detail}</p>
        </div>
        <div class="keys">
          {alarm?.stage === "ready" && <Key onClick={() => startRinging("alarm", 1)}>{say("try-ring")}</Key>}
          <Key kind="main" onClick={main ? () => act(main.action) : alarm ? () => ask("clear") : close}>
            {main?.label ?? say(alarm ? "new-game" : "back")}
          </Key>
          <Key onClick={() => ask("more")}>{say("more")}</Key>
        </div>
      </Dock>
      {asking === "clear" && <AskToClear onClose={onClose} />}
      {asking === "more" && (
        <Dialog heading={shown.title || shown.heading} onClose={onClose} wayOut="close">
          {shown.hasBegun && <Key onClick={() => ask("clear")}>{say("stop")}</Key>}
          <WaysOut onClose={onClose} />
        </Dialog>
      )}
    </>
  );
}

/** A line has up to three dice, or two pairs. */
function inLines(faces: number, dice: number) {
  const lines = Math.ceil(faces / (dice > 1 ? 2 : 3));
  return { "--lines": lines, "--in-a-line": Math.ceil(faces / lines) * dice };
}
