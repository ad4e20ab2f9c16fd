// The dialogs that the host types in: a latecomer's name, what the gifts are, and the players' names.
import { useRef, useState } from "preact/hooks";
import { act, say } from "../../game";
import { giftPictures } from "../../pictures";
import type { StealScreen } from "../../protocol";
import { Choice } from "../Choice";
import { Dialog } from "../parts";

const GUESTS_LIST = "unseated-guests";
const PLACES = ["room", "call"];

interface Props {
  shown: StealScreen;
  onClose: () => void;
}

/** A dialog that asks for a latecomer's name and, at a hybrid party, where they are, and adds them to the game. */
export function JoinDialog({ shown, onClose }: Props) {
  const [name, setName] = useState("");
  /** The index in PLACES of the host's answer. Until there is one, it follows the name. */
  const [answer, setAnswer] = useState<number | null>(null);
  const isListedAsRemote = shown.remoteGuests?.some((guest) => guest.toLowerCase() === name.trim().toLowerCase());
  const place = answer ?? PLACES.indexOf(isListedAsRemote ? "call" : "room");
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    onClose();
    act({ what: "join", texts: { name, where: shown.remoteGuests ? (PLACES[place] ?? "") : "" } });
  };
  return (
    <Dialog heading={say("join")} onClose={onClose} ignoresTapOutside={name !== ""}>
      <form onSubmit={join}>
        <p>{shown.rulings.latecomer}</p>
        <TextBox label={say("join-name")} longest={shown.longestTyped} isAName onType={setName} />
        <UnseatedGuests names={shown.guests} />
        {shown.remoteGuests && (
          <Choice
            name="join-where"
            question={say("join-where")}
            options={[{ label: say("in-room") }, { label: say("on-call") }]}
            picked={place}
            pick={setAnswer}
          />
        )}
        <button class="key main">{say("join-now")}</button>
      </form>
    </Dialog>
  );
}

interface LabelsProps extends Props {
  onlyGift?: number;
  /** Opens the dialog for a gift's picture. */
  onPicture?: (gift: number) => void;
}

/** Edits every note and name, or one gift's note. Each keystroke is saved, and only Cancel takes them back. */
export function LabelsDialog({ shown, onlyGift, onClose, onPicture }: LabelsProps) {
  // Saving brings a new screen, but the boxes go by the one that the dialog opened on.
  const [{ gifts, players, longestTyped }] = useState(shown);
  /** What each edited box held at first, by its key in the action. */
  const originals = useRef<Record<string, string>>({});
  const save = (key: string, text: string, original: string) => {
    originals.current[key] = original;
    act({ what: "label", texts: { [key]: text } });
  };
  const cancel = () => {
    if (Object.keys(originals.current).length) act({ what: "label", texts: originals.current });
  };
  const finish = (event: SubmitEvent) => {
    event.preventDefault();
    onClose();
    act({ what: "restart-timer" });
  };
  const noteBoxes = gifts.map(({ name, note, isWrapped }, gift) => {
    const key = `gift-${gift}`;
    return (
      <div key={key} class="gift-boxes">
        <TextBox label={name} text={note} longest={longestTyped} onType={(text) => save(key, text, note)} />
        {onPicture && !isWrapped && <PictureKey gift={gift} name={name} onClick={() => onPicture(gift)} />}
      </div>
    );
  });
  const nameBoxes = players.map(({ called, name, slip }, seat) => {
    const key = `seat-${seat}`;
    // A player with no slip can't do without a name, so an empty box stands for the one that they had.
    const onType = (text: string) => save(key, slip || text.trim() ? text : name, name);
    return <TextBox key={key} label={slip || called} text={name} longest={longestTyped} isAName onType={onType} />;
  });
  return (
    <Dialog heading={say(onlyGift === undefined ? "labels" : "describe")} onClose={onClose} onWayOut={cancel}>
      <form onSubmit={finish}>
        {onlyGift === undefined ? <div class="boxes">{[...noteBoxes, ...nameBoxes]}</div> : noteBoxes[onlyGift]}
        <UnseatedGuests names={shown.guests} />
        <button class="key main">{say("save")}</button>
      </form>
    </Dialog>
  );
}

/** A small button that shows a gift's picture, or else a camera. */
function PictureKey({ gift, name, onClick }: { gift: number; name: string; onClick: () => void }) {
  const picture = giftPictures.value[gift];
  const label = `${say(picture ? "change-picture" : "add-picture")}: ${name}`;
  return (
    <button type="button" class="key picture-key" aria-label={label} title={label} onClick={onClick}>
      {picture ? (
        <img src={picture.small} alt="" />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 1 0 8 0 4 4 0 1 0-8 0" />
        </svg>
      )}
    </button>
  );
}

interface TextBoxProps {
  label: string;
  text?: string;
  longest: number;
  isAName?: boolean;
  onType: (text: string) => void;
}

/** A labelled text box. With `isAName`, it suggests the party's names that have no seat. */
function TextBox({ label, text = "", longest, isAName, onType }: TextBoxProps) {
  return (
    <label class="box">
      <span>{label}</span>
      <input
        defaultValue={text}
        maxLength={longest}
        autocomplete="off"
        list={isAName ? GUESTS_LIST : undefined}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    </label>
  );
}

/** The party's names that no seat has yet, which a box for a name suggests. */
function UnseatedGuests({ names }: { names: string[] }) {
  return (
    <datalist id={GUESTS_LIST}>
      {names.map((name, place) => (
        <option key={place} value={name} />
      ))}
    </datalist>
  );
}
