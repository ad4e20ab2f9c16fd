// A steal game as the host plays it, from its first move to its results.
import { useEffect, useRef, useState } from "preact/hooks";
import { Die } from "../../../views/Die";
import { act, remark, say } from "../../game";
import { addPicture, enlarge, enlarged, giftPictures } from "../../pictures";
import type { DieRoll, GameTime, StealScreen } from "../../protocol";
import { needsATap } from "../../ringing";
import { Paper } from "../Paper";
import { Dock, Key } from "../parts";
import { Enlarged } from "./Enlarged";
import { Headline, SecondsLeft } from "./Headline";
import { HostsDialog, type Asking } from "./HostsDialog";
import { usePastedPictures } from "./pasted-pictures";
import { Results } from "./Results";
import { columnsFor, isDark, Tags } from "./Tags";

/** With more gifts than fit in these, the host scrolls, so that each tag stays large enough to tap. */
const MOST_COLUMNS = 8;
/** About how many times as wide as high the tags' space is on a large screen. The results take some of its width. */
const SHAPE = { inPlay: 2.5, besideResults: 1.8 };

/** The screen of a steal game: whose move it is, a tag to tap for each gift, and the host's buttons. */
export function Steal({ shown }: { shown: StealScreen }) {
  const { gifts, main, end } = shown;
  const [asking, ask] = useState<Asking | null>(null);
  /** The gifts that are picked for the host's trade, while that is under way. */
  const [trading, setTrading] = useState<number[] | null>(null);

  /** Takes the tapped gift, or says why it is barred, or asks which gift to give up for it. */
  const take = (gift: number) => {
    const { cause, choices } = gifts[gift] ?? {};
    const [lead, rest] = shown.objections[cause ?? ""] ?? [];
    if (end && giftPictures.value[gift]) enlarge(gift);
    else if (lead !== undefined) remark.value = { lead, rest, isRuling: true };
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
  /** Makes a pasted or dropped file a gift's picture, or says why it can't be. */
  const takePicture = (file: File, gift = asking && "gift" in asking ? asking.gift : gifts.length - 1) => {
    void addPicture(gift, file).then((trouble) => (remark.value = trouble && { lead: say(trouble) }));
  };
  usePastedPictures(asking?.about === "picture" ? null : takePicture);
  const hint = needsATap.value ? say("sound-off") : shown.hint;

  return (
    <>
      <h1 class="unseen">{shown.title || shown.heading}</h1>
      <Paper shown={shown}>
        <Headline shown={shown} />
        {shown.timer && (
          <button
            type="button"
            class="timer"
            aria-label={say("restart-timer")}
            title={say("restart-timer")}
            data-stop={main && shown.timer.left <= 0 ? "timer" : undefined}
            data-label={say("restart-timer")}
            onClick={() => act({ what: "restart-timer" })}
          >
            <SecondsLeft countdown={shown.timer} />
          </button>
        )}
      </Paper>
      {shown.time && <TimeLines time={shown.time} />}
      <div class="arena">
        <Table shown={shown} trading={trading} onTap={trading ? pickToTrade : take} />
        <Enlarged gifts={gifts} pictures={giftPictures.value} which={enlarged.value} onTap={() => enlarge(null)} />
      </div>
      <Dock>
        <div class="lines">
          <News shown={shown} ask={ask} />
          <p class="prompt timed">{trading ? say("trade-how") : hint}</p>
        </div>
        {shown.die && !trading && <Roll die={shown.die} />}
        <div class="keys">
          <Key kind="repeats" stop="undo" disabled={!shown.may.undo || !!trading} onClick={() => act({ what: "undo" })}>
            {say("undo")}
          </Key>
          {trading ? (
            <Key kind="main" stop="main" onClick={() => setTrading(null)}>
              {say("cancel")}
            </Key>
          ) : end ? (
            <Key kind="main" onClick={() => ask({ about: "clear" })}>
              {say("new-game")}
            </Key>
          ) : (
            <Key
              kind={main ? "main" : "main absent"}
              stop="main"
              disabled={!main}
              onClick={() => main && act(main.action)}
            >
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

interface TableProps {
  shown: StealScreen;
  /** The gifts picked so far for the host's trade, or null if no trade is under way. */
  trading: number[] | null;
  onTap: (gift: number) => void;
}

/** The part of the screen that scrolls on a phone: any results, any names or labels to pick from, and the tags. */
function Table({ shown, trading, onTap }: TableProps) {
  const { gifts, end, latest } = shown;
  const picks = trading ? [] : [...shown.bowl, ...shown.picks];
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (end || picks.length) table.current?.scrollTo(0, 0);
    else table.current?.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  }, [latest, !end, !picks.length]);
  return (
    // With no tag to take the focus, a keyboard couldn't scroll it.
    <div ref={table} class="table" tabIndex={gifts.length ? undefined : 0}>
      {end && !trading && <Results end={end} look={shown.look} />}
      {picks.length > 0 && (
        <div class="bowl">
          {shown.question && <p class="asked">{shown.question}</p>}
          {picks.map(({ label, action }, place) => (
            <Key key={JSON.stringify(action)} stop={`pick-${place}`} onClick={() => act(action)}>
              {label}
            </Key>
          ))}
        </div>
      )}
      <Tags
        shown={shown}
        pictures={giftPictures.value}
        showsPile={picks.length === 0}
        columns={Math.min(MOST_COLUMNS, columnsFor(shown, end ? SHAPE.besideResults : SHAPE.inPlay))}
        holder={(contents, gift, place) => {
          const isBarred = trading ? gift.seat === null : gift.cause !== null;
          return (
            <button
              type="button"
              class={(trading ? isBarred : isDark(shown, gift)) ? "tag barred" : "tag"}
              aria-disabled={isBarred}
              aria-pressed={trading?.includes(place)}
              data-stop={isBarred ? undefined : `gift-${place}`}
              data-label={gift.name}
              onClick={() => onTap(place)}
            >
              {contents}
            </button>
          );
        }}
      />
    </div>
  );
}

/** What has just happened and whose camera to watch, with links to describe the gift and to give it a picture. */
function News({
  shown: { news, camera, cards, toDescribe, opened },
  ask,
}: {
  shown: StealScreen;
  ask: (next: Asking) => void;
}) {
  return (
    <p class="news" aria-live="polite">
      {camera && <b class="camera">{camera}</b>} <span>{news}</span> {cards && <b>{cards}</b>}{" "}
      {toDescribe !== null && (
        <button type="button" class="link" onClick={() => ask({ about: "note", gift: toDescribe })}>
          {say("describe")}
        </button>
      )}{" "}
      {opened !== null && (
        <button type="button" class="link" onClick={() => ask({ about: "picture", gift: opened })}>
          {say(giftPictures.value[opened] ? "change-picture" : "add-picture")}
        </button>
      )}
    </p>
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
      {face ? (
        <Die face={face} />
      ) : (
        <Key stop="roll" onClick={() => act({ what: "roll" })}>
          {say("roll")}
        </Key>
      )}
    </div>
  );
}
