// All that a host does besides a move: the menu, and the questions that follow from it.
import { Fragment } from "preact";
import { act, say } from "../../game";
import type { Action, StealScreen } from "../../protocol";
import { AskToClear, Dialog, Key, WaysOut } from "../parts";
import { PictureDialog } from "./PictureDialog";
import { JoinDialog, LabelsDialog } from "./text-dialogs";

/** Which of the host's dialogs is open, with the gift that it is about if there is one. */
export type Asking =
  | { about: "more" | "join" | "leave" | "labels" | "stop" | "clear" }
  | { about: "give" | "note" | "picture"; gift: number };

interface Props {
  shown: StealScreen;
  asking: Asking;
  /** Opens another dialog, or closes this one for null. */
  ask: (next: Asking | null) => void;
  startTrade: () => void;
}

/** The dialog that `asking` names: the host's menu, or one of the questions that it or a gift leads to. */
export function HostsDialog({ shown, asking, ask, startTrade }: Props) {
  const { gifts, players, may, time, rulings, skip } = shown;
  const onClose = () => ask(null);
  const closeAndAct = (action: Action) => () => {
    onClose();
    act(action);
  };

  switch (asking.about) {
    case "more": {
      const trade = () => {
        onClose();
        startTrade();
      };
      const pauseOrResume = time?.isPaused ? "resume" : "pause";
      const hasCallers = players.some(({ call }) => call);
      return (
        <Dialog heading={shown.title || shown.heading} onClose={onClose} wayOut="close">
          <div class="menu">
            {may.join && <Key onClick={() => ask({ about: "join" })}>{say("join")}</Key>}
            {may.leave && (
              <Key onClick={() => ask({ about: "leave" })}>{say(hasCallers ? "leave-or-drop" : "leave")}</Key>
            )}
            {skip && <Key onClick={closeAndAct(skip.action)}>{skip.label}</Key>}
            {may.pileOnly && <Key onClick={closeAndAct({ what: "pile-only" })}>{say("pile-only")}</Key>}
            {may.trade && <Key onClick={trade}>{say("trade")}</Key>}
            {time && <Key onClick={closeAndAct({ what: pauseOrResume })}>{say(pauseOrResume)}</Key>}
            <Key onClick={() => ask({ about: "labels" })}>{say("labels")}</Key>
            {time && <Key onClick={() => ask({ about: "stop" })}>{say("stop")}</Key>}
            {time && <Key onClick={() => ask({ about: "clear" })}>{say("new-game")}</Key>}
            <WaysOut onClose={onClose} />
          </div>
        </Dialog>
      );
    }
    case "join":
      return <JoinDialog shown={shown} onClose={onClose} />;
    case "leave":
      return (
        <Dialog heading={say("who-leaves")} onClose={onClose}>
          <p>{rulings.leaving}</p>
          <div class="menu">
            {players.map(({ mayLeave, leaveLabel, call }, seat) => (
              <Fragment key={seat}>
                {call && <Key onClick={closeAndAct(call.action)}>{call.label}</Key>}
                {mayLeave && <Key onClick={closeAndAct({ what: "leave", numbers: [seat] })}>{leaveLabel}</Key>}
              </Fragment>
            ))}
          </div>
        </Dialog>
      );
    case "give":
      return (
        <Dialog heading={say("give-which")} onClose={onClose}>
          {gifts[asking.gift]?.choices.map(({ label, action }) => (
            <Key key={label} onClick={closeAndAct(action)}>
              {label}
            </Key>
          ))}
        </Dialog>
      );
    case "note":
      return <LabelsDialog shown={shown} onlyGift={asking.gift} onClose={onClose} />;
    case "picture":
      return <PictureDialog shown={shown} gift={asking.gift} onClose={onClose} />;
    case "labels":
      return <LabelsDialog shown={shown} onClose={onClose} onPicture={(gift) => ask({ about: "picture", gift })} />;
    case "stop":
      return (
        <Dialog heading={say("stop-question")} onClose={onClose} wayOut="play-on">
          <p>{say("stop-detail")}</p>
          <Key kind="grave" onClick={closeAndAct({ what: "stop" })}>
            {say("stop")}
          </Key>
        </Dialog>
      );
    case "clear":
      return <AskToClear onClose={onClose} />;
  }
}
