// All that a host does besides a move: the menu, and the questions that follow from it.
import type { ComponentChildren } from "preact";
import { act, say } from "../game";
import type { Action, StealScreen } from "../protocol";
import { AskToClear, Dialog, Key, WaysOut } from "./parts";

export type Asking =
  { about: "more" | "join" | "leave" | "labels" | "stop" | "clear" } | { about: "give" | "note"; gift: number };

interface Props {
  shown: StealScreen;
  asking: Asking;
  ask: (next: Asking | null) => void;
  startTrade: () => void;
}

export function HostsDialog({ shown, asking, ask, startTrade }: Props) {
  const { gifts, players, may, time, rulings, skip } = shown;
  const onClose = () => ask(null);
  const acting = (action: Action) => () => {
    onClose();
    act(action);
  };
  const form = { onClose, shown };
  const box = (name: string, label: string, value = "", isAName = false) => (
    <label key={name} class="box">
      <span>{label}</span>
      <input
        name={name}
        defaultValue={value}
        maxLength={shown.longestTyped}
        autocomplete="off"
        list={isAName ? "unseated-guests" : undefined}
      />
    </label>
  );

  switch (asking.about) {
    case "more": {
      const trade = () => {
        onClose();
        startTrade();
      };
      const clock = time?.isPaused ? "resume" : "pause";
      return (
        <Dialog heading={shown.title || shown.heading} onClose={onClose} wayOut="close">
          <div class="menu">
            {may.join && <Key onClick={() => ask({ about: "join" })}>{say("join")}</Key>}
            {may.leave && <Key onClick={() => ask({ about: "leave" })}>{say("leave")}</Key>}
            {skip && <Key onClick={acting(skip.action)}>{skip.label}</Key>}
            {may.pileOnly && <Key onClick={acting({ what: "pile-only" })}>{say("pile-only")}</Key>}
            {may.trade && <Key onClick={trade}>{say("trade")}</Key>}
            {time && <Key onClick={acting({ what: clock })}>{say(clock)}</Key>}
            <Key onClick={() => ask({ about: "labels" })}>{say("labels")}</Key>
            {time && <Key onClick={() => ask({ about: "stop" })}>{say("stop")}</Key>}
            {time && <Key onClick={() => ask({ about: "clear" })}>{say("new-game")}</Key>}
            <WaysOut onClose={onClose} />
          </div>
        </Dialog>
      );
    }
    case "join":
      return (
        <Typing {...form} heading={say("join")} what="join" submit={say("join-now")}>
          <p>{rulings.latecomer}</p>
          {box("name", say("join-name"), "", true)}
        </Typing>
      );
    case "leave":
      return (
        <Dialog heading={say("who-leaves")} onClose={onClose}>
          <p>{rulings.leaving}</p>
          <div class="menu">
            {players.map(
              ({ called, hasLeft }, seat) =>
                !hasLeft && (
                  <Key key={seat} onClick={acting({ what: "leave", numbers: [seat] })}>
                    {called}
                  </Key>
                ),
            )}
          </div>
        </Dialog>
      );
    case "give":
      return (
        <Dialog heading={say("give-which")} onClose={onClose}>
          {gifts[asking.gift]?.choices.map(({ label, action }) => (
            <Key key={label} onClick={acting(action)}>
              {label}
            </Key>
          ))}
        </Dialog>
      );
    case "note":
      return (
        <Typing {...form} heading={say("describe")} what="label" submit={say("save")}>
          {box(`gift-${asking.gift}`, gifts[asking.gift]?.name ?? "")}
        </Typing>
      );
    case "labels":
      return (
        <Typing {...form} heading={say("labels")} what="label" submit={say("save")}>
          <div class="boxes">
            {gifts.map(({ name, note }, gift) => box(`gift-${gift}`, name, note))}
            {players.map(({ called, name, slip }, seat) => box(`seat-${seat}`, slip || called, name, true))}
          </div>
        </Typing>
      );
    case "stop":
      return (
        <Dialog heading={say("stop-question")} onClose={onClose} wayOut="play-on">
          <p>{say("stop-detail")}</p>
          <Key kind="grave" onClick={acting({ what: "stop" })}>
            {say("stop")}
          </Key>
        </Dialog>
      );
    case "clear":
      return <AskToClear onClose={onClose} />;
  }
}

interface TypingProps {
  shown: StealScreen;
  heading: string;
  /** The action that takes what was typed, by the name of each box. */
  what: string;
  submit: string;
  onClose: () => void;
  children: ComponentChildren;
}

function Typing({ shown, heading, what, submit, onClose, children }: TypingProps) {
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const boxes = [...(event.currentTarget as HTMLFormElement).querySelectorAll("input")];
    const changed = boxes.filter((box) => box.value !== box.defaultValue);
    onClose();
    act({ what, texts: Object.fromEntries(changed.map((box) => [box.name, box.value])) });
  };
  return (
    <Dialog heading={heading} onClose={onClose}>
      <form onSubmit={onSubmit}>
        {children}
        <datalist id="unseated-guests">
          {shown.guests.map((name, place) => (
            <option key={place} value={name} />
          ))}
        </datalist>
        <button class="key main">{submit}</button>
      </form>
    </Dialog>
  );
}
