// A steal game, from its first move to its results.
import { useState } from "preact/hooks";
import { Die } from "../../../views/Die";
import { act, remark, say } from "../../game";
import { widthOf } from "../../measure";
import type { Countdown, DieRoll, GameTime, StealScreen } from "../../protocol";
import { needsATap } from "../../ringing";
import { secondsLeft } from "../../time";
import { HostsDialog, type Asking } from "./HostsDialog";
import { Dock, Key, Paper } from "../parts";
import { Results } from "./Results";
import { Tags } from "./Tags";

const HURRY_SECONDS = 5;

/** The screen of a steal game: whose move it is, a tag to tap for each gift, and the host's buttons. */
export function Steal({ shown }: { shown: StealScreen }) {
  const { gifts, main, bowl, end, toDescribe } = shown;
  const [asking, ask] = useState<Asking | null>(null);
  /** The gifts that are picked for the host's trade, while that is under way. */
  const [trading, setTrading] = useState<number[] | null>(null);

  /** Takes the tapped gift, or says why it is barred, or asks which gift to give up for it. */
  const take = (gift: number) => {
    const { cause, choices } = gifts[gift] ?? {};
    if (cause) remark.value = shown.objections[cause] ?? null;
    else if (choices?.[0] && choices.length === 1) act(choices[0].action);
    else ask({ about: "give", gift });
  };
  /** Picks or unpicks a gift for the host's trade. A second gift from another player completes the trade. */
  const pickToTrade = (gift: number) => {
    const [first] = trading ?? [];
    if (gifts[gift]?.seat === null) return;
    if (first !== undefined && gifts[first]?.seat !== gifts[gift]?.seat) {
      act({ what: "trade", numbers: [first, gift] });
      setTrading(null);
    } else {
      setTrading(first === gift ? [] : [gift]);
    }
  };
  const hint = needsATap.value ? say("sound-off") : shown.hint;

  return (
    <>
      <h1 class="unseen">{shown.title || shown.heading}</h1>
      <Paper shown={shown}>
        <Turn shown={shown} />
        {shown.timer && <Timer countdown={shown.timer} />}
      </Paper>
      {shown.time && <TimeLines time={shown.time} />}
      {/* With no tag to take the focus, a keyboard couldn't scroll it. */}
      <div class="table" tabIndex={gifts.length ? undefined : 0}>
        {end && !trading && <Results end={end} />}
        {bowl.length > 0 && !trading && (
          <div class="bowl">
            {bowl.map(({ label, action }) => (
              <Key key={action.numbers?.[0]} onClick={() => act(action)}>
                {label}
              </Key>
            ))}
          </div>
        )}
        <Tags shown={shown} trading={trading} onTap={trading ? pickToTrade : take} />
      </div>
      <Dock>
        <div class="lines">
          <p class="news" aria-live="polite">
            {shown.news}{" "}
            {toDescribe !== null && (
              <button type="button" class="link" onClick={() => ask({ about: "note", gift: toDescribe })}>
                {say("describe")}
              </button>
            )}
          </p>
          <p class="prompt timed">{trading ? say("trade-how") : hint}</p>
        </div>
        {shown.die && !trading && <Roll die={shown.die} />}
        <div class="keys">
          <Key kind="repeats" disabled={!shown.may.undo || !!trading} onClick={() => act({ what: "undo" })}>
            {say("undo")}
          </Key>
          {trading ? (
            <Key kind="main" onClick={() => setTrading(null)}>
              {say("cancel")}
            </Key>
          ) : end ? (
            <Key kind="main" onClick={() => ask({ about: "clear" })}>
              {say("new-game")}
            </Key>
          ) : (
            <Key kind={main ? "main" : "main absent"} onClick={() => main && act(main.action)}>
              {main?.label}
            </Key>
          )}
          <Key disabled={!!trading} onClick={() => ask({ about: "more" })}>
            {say("more")}
          </Key>
        </div>
      </Dock>
      {asking && <HostsDialog key={asking.about} {...{ shown, asking, ask }} startTrade={() => setTrading([])} />}
    </>
  );
}

/** The headline: whose move it is and why, and who is next. */
function Turn({ shown: { turn } }: { shown: StealScreen }) {
  return (
    <div class="headline" role="status" aria-live="polite" aria-label={say("whose-move")}>
      <p class="why">{turn.why}</p>
      <p class="who" style={widthOf(turn.who, "heavy")}>
        <bdi>{turn.who}</bdi>
      </p>
      <p class="next">
        {turn.slip && <b>{turn.slip} </b>}
        {turn.next}
      </p>
    </div>
  );
}

/** The seconds that the mover has left to choose, as a button that restarts them. */
function Timer({ countdown }: { countdown: Countdown }) {
  const left = secondsLeft(countdown);
  return (
    <button
      type="button"
      class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}
      aria-label={say("restart-timer")}
      title={say("restart-timer")}
      onClick={() => act({ what: "restart-timer" })}
    >
      <span role="timer">{left}</span>
    </button>
  );
}

/** The lines that say how long the game has taken, when it will end, and when to call pile only. */
function TimeLines({ time }: { time: GameTime }) {
  return (
    <div class="time timed">
      <p>
        <b>{time.gone}</b> ·{" "}
        {time.isPaused ? (
          <button type="button" class="link" onClick={() => act({ what: "resume" })}>
            {say("resume")}
          </button>
        ) : (
          time.ends
        )}
      </p>
      <p class={time.isPileOnlyDue ? "due" : ""}>
        {time.advice}{" "}
        {time.isPileOnlyDue && (
          <button type="button" class="link" onClick={() => act({ what: "pile-only" })}>
            {say("call-it")}
          </button>
        )}
      </p>
    </div>
  );
}

/** A button that rolls the die for a steal, and then the face rolled. With a real die, the host can ignore it. */
function Roll({ die: { face, needs } }: { die: DieRoll }) {
  return (
    <div class="roll">
      <p>{needs}</p>
      {face ? <Die face={face} /> : <Key onClick={() => act({ what: "roll" })}>{say("roll")}</Key>}
    </div>
  );
}
