// The screens for passing the phone round: everyone's names, a check that it is the right person, and their recipient.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { say } from "../description";
import { answer } from "../kit-updates";
import { draft } from "../party/state";
import { ask } from "../python/client";
import type { OwnSlip } from "../python/protocol";
import { reasonFor, unlessRefused } from "../python/refusals";
import { LongList } from "../views/LongList";
import { Question } from "../views/Question";
import { noteProgress } from "./actions";

/** One person's turn with the phone. `slip` is there once they have asked to see it. */
interface Turn {
  name: string;
  slip?: OwnSlip;
  failure?: string;
}

/** A dialog that fills the screen, and shows each person their own recipient. */
export function PassThePhone({ close }: { close: () => void }) {
  const turn = useSignal<Turn | null>(null);
  const endTurn = () => (turn.value = null);
  // Whoever next wakes the phone mustn't find a name on it.
  useEffect(() => {
    const hide = () => (turn.value = null);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [turn]);
  const seen = draft.value.draw?.seen ?? [];
  const show = async (asking: Turn) => {
    const { name } = asking;
    const next: Turn = await ask("own_slip", { draft: draft.value, name })
      .then((reply) => ({ name, slip: unlessRefused(reply) }))
      .catch((failure: unknown) => ({ name, failure: reasonFor(failure) }));
    if (turn.value !== asking) return;
    turn.value = next;
    if (next.slip) noteProgress({ seen: [...new Set([...seen, name])] });
  };
  const current = turn.value;
  return (
    <Question title={titleFor(current)} class="passing-round" onDismiss={close}>
      {!current && <Names seen={seen} onPick={(name) => (turn.value = { name })} close={close} />}
      {current?.slip && <Recipient slip={current.slip} hide={endTurn} />}
      {current && !current.slip && (
        <>
          <p>{say("look-alone")}</p>
          {seen.includes(current.name) && <p class="problem warning">{say("looked-before")}</p>}
          {current.failure && <p class="problem error">{current.failure}</p>}
          <button type="button" class="button main" onClick={() => void show(current)}>
            {say("show-mine")}
          </button>
          <button type="button" class="button" onClick={endTurn}>
            {say("not-me")}
          </button>
        </>
      )}
    </Question>
  );
}

/** Returns the dialog's title during someone's turn, or between turns. */
function titleFor(turn: Turn | null): string {
  if (!turn) return say("tap-your-name");
  return say(turn.slip ? "you-give-to" : "are-you", { name: turn.name });
}

/** A button for each person, marked if they have looked. */
function Names({ seen, onPick, close }: { seen: string[]; onPick: (name: string) => void; close: () => void }) {
  const names = (answer.value.draw?.names ?? []).toSorted(new Intl.Collator(document.documentElement.lang).compare);
  return (
    <>
      <LongList items={names} keyOf={String} wordsOf={String} searchLabel={say("find-person")}>
        {(name) => (
          <li key={name}>
            <button type="button" class="button" onClick={() => onPick(name)}>
              <bdi>{name}</bdi> {seen.includes(name) && <small class="done">{say("has-looked")}</small>}
            </button>
          </li>
        )}
      </LongList>
      <button type="button" class="link" onClick={close}>
        {say("stop-passing")}
      </button>
    </>
  );
}

/** Whom one person gives to, with what they need to know to buy the gift. */
function Recipient({ slip, hide }: { slip: OwnSlip; hide: () => void }) {
  return (
    <>
      <div class="own-slip">
        <p class="recipient" dir="auto">
          {slip.recipient}
        </p>
        {slip.update && <p class="problem warning">{slip.update}</p>}
        {slip.details.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <button type="button" class="button main" onClick={hide}>
        {say("hide-and-pass")}
      </button>
    </>
  );
}
