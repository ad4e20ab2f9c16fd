// A dice game's headline and chart, in the host's window and in the room's.
import { useRef } from "preact/hooks";
import { Die, Picture } from "../../views/Die";
import { actionPicture } from "../art";
import { timeLeft } from "../countdown";
import { useFitting } from "../fitting";
import type { DiceView } from "../protocol";
import { Paper } from "./Paper";

/** The state of the alarm, and the chart of what each throw means, with the host's dares. */
export function DiceChart({ shown }: { shown: DiceView }) {
  const { alarm, chart, dice } = shown;
  const isSounding = alarm?.stage === "ringing" || alarm?.stage === "halfway";
  const countdown = isSounding ? undefined : alarm?.countdown;
  const list = useRef<HTMLUListElement>(null);
  useFitting(list);
  return (
    <>
      {isSounding && <div class={`flash ${alarm.stage}`} />}
      <Paper shown={shown}>
        <div class="headline">
          <p class="why">{shown.heading}</p>
          <p class={`stage timed ${countdown ? "" : "alone"} ${alarm ? "" : "rule"}`} role="status">
            {alarm?.headline ?? shown.stop}
          </p>
          {countdown && (
            <p class="remaining timed" role="timer">
              {timeLeft(countdown)}
            </p>
          )}
        </div>
      </Paper>
      <ul ref={list} class="throws" tabIndex={0} aria-label={shown.question}>
        {chart.map(({ faces, action, label, dare, dare_label }) => (
          <li key={faces[0]} class={action}>
            <span class="faces" style={diceLayout(faces.length, dice)}>
              {faces.map((face) => (
                <span key={face}>
                  <Die face={face} />
                  {dice > 1 && <Die face={face} />}
                </span>
              ))}
            </span>
            {dare ? (
              <span class="with-dare fitted">
                <span>
                  <b>{label}</b> {dare_label} <bdi>{dare}</bdi>
                </span>
              </span>
            ) : (
              <b>{label}</b>
            )}
            <Picture picture={actionPicture(action)} className="scene" />
          </li>
        ))}
      </ul>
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
