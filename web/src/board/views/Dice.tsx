// The board's screen for a dice game.
import { useState } from "preact/hooks";
import { Die, Picture } from "../../views/Die";
import { actionPicture } from "../art";
import { act, close, say } from "../game";
import type { DiceScreen } from "../protocol";
import { needsATap } from "../ringing";
import { startRinging } from "../sound";
import { timeLeft } from "../time";
import { AskToClear, Dialog, Dock, Key, Paper, WaysOut } from "./parts";

/** The board during a dice game: the chart of what each throw means, and the alarm with its buttons. */
export function Dice({ shown }: { shown: DiceScreen }) {
  const { alarm, chart, dice } = shown;
  const [dialog, setDialog] = useState<"more" | "clear" | null>(null);
  const onClose = () => setDialog(null);
  const isSounding = alarm?.stage === "ringing" || alarm?.stage === "halfway";
  const countdown = isSounding ? undefined : alarm?.countdown;
  const onMainKey = () => {
    if (alarm?.button) act(alarm.button.action);
    else if (alarm) setDialog("clear");
    else close();
  };
  return (
    <>
      <h1 class="unseen">{shown.title || shown.heading}</h1>
      {isSounding && <div class={`flash ${alarm.stage}`} />}
      <Paper shown={shown}>
        <div class="headline">
          <p class="why">{shown.heading}</p>
          <p class={countdown ? "stage timed" : "stage timed alone"} role="status">
            {alarm?.headline ?? shown.stop}
          </p>
          {countdown && (
            <p class="remaining timed" role="timer">
              {timeLeft(countdown)}
            </p>
          )}
        </div>
      </Paper>
      <ul class="throws" tabIndex={0} aria-label={shown.question}>
        {chart.map(({ faces, action, label }) => (
          <li key={action} class={action}>
            <span class="faces" style={diceLayout(faces.length, dice)}>
              {faces.map((face) => (
                <span key={face}>
                  <Die face={face} />
                  {dice > 1 && <Die face={face} />}
                </span>
              ))}
            </span>
            <b>{label}</b>
            <Picture picture={actionPicture(action)} className="scene" />
          </li>
        ))}
      </ul>
      <Dock>
        <div class="lines">
          <p class="news">{needsATap.value ? say("sound-off") : shown.foot}</p>
          <p class="prompt timed">{alarm?.detail}</p>
        </div>
        <div class="keys">
          {alarm?.stage === "ready" && <Key onClick={() => startRinging("alarm", 1)}>{say("try-ring")}</Key>}
          <Key kind="main" onClick={onMainKey}>
            {alarm?.button?.label ?? say(alarm ? "new-game" : "back")}
          </Key>
          <Key onClick={() => setDialog("more")}>{say("more")}</Key>
        </div>
      </Dock>
      {dialog === "clear" && <AskToClear onClose={onClose} />}
      {dialog === "more" && (
        <Dialog heading={shown.title || shown.heading} onClose={onClose} wayOut="close">
          {shown.hasBegun && <Key onClick={() => setDialog("clear")}>{say("stop")}</Key>}
          <WaysOut onClose={onClose} />
        </Dialog>
      )}
    </>
  );
}

/**
 * Returns the CSS variables that arrange the dice in one row of the chart: how many lines they take, and how many dice
 * are in a line. Each face is shown `dicePerFace` times, and a line holds up to three single dice or two pairs.
 */
function diceLayout(faceCount: number, dicePerFace: number) {
  const mostFacesInALine = dicePerFace > 1 ? 2 : 3;
  const lines = Math.ceil(faceCount / mostFacesInALine);
  return { "--lines": lines, "--in-a-line": Math.ceil(faceCount / lines) * dicePerFace };
}
