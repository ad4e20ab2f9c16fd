// "Start again", and the links that go back to the earlier parties or forget them.
import { useRef } from "preact/hooks";
import { clearAddress, showStep } from "../address-bar";
import { storedLobby, storeLobby } from "../board/store";
import { clearGame, hasGame } from "../board-loader";
import { say } from "../description";
import { offerUndo } from "../notices";
import { draftFromValues } from "../party/drafts";
import { isSameParty } from "../party/same-party";
import { draft, earlierParties, goToEarlierParty, setParties } from "../party/state";
import { USUAL_STEP } from "../steps";
import { forgetFixes } from "../undoable-fixes";
import { goTo } from "./navigation";

/** The id of the page's last section, which these links are in. */
export const KEEPING_ID = "keeping";

/**
 * Clears the party, except for its language, and every copy of it among the earlier parties. With `withGame`, clears
 * the saved game too. Then says what is still on the device, and offers an Undo.
 */
function startAgain({ withGame }: { withGame: boolean }): void {
  const party = draft.value;
  const earlier = earlierParties.value;
  const otherParties = earlier.filter((other) => !isSameParty(party, other));
  const { language } = party.values;
  forgetFixes();
  clearAddress();
  setParties(draftFromValues(language ? { language } : {}), otherParties);
  const restoreLobby = clearLobby();
  const restoreGame = withGame ? clearGame() : undefined;
  const sentences = [say("cleared")];
  if (hasGame.value) sentences.push(say("game-stays"));
  if (otherParties.length) sentences.push(say("earlier-stay", { count: otherParties.length }));
  offerUndo(sentences.join(" "), () => {
    setParties(party, earlier);
    restoreLobby();
    restoreGame?.();
  });
  showStep(USUAL_STEP);
  requestAnimationFrame(() => goTo("party"));
}

/** Deletes all the earlier parties from the device, with the board's lobby answers, and offers an Undo. */
function forgetEarlier(): void {
  const before = earlierParties.value;
  setParties(draft.value, []);
  const restoreLobby = clearLobby();
  offerUndo(say("earlier-forgotten"), () => {
    setParties(draft.value, [...earlierParties.value, ...before]);
    restoreLobby();
  });
  goTo(KEEPING_ID, "nearest");
}

/** Removes the answers in the board's lobby, which hold a party's names, and returns a function that restores them. */
function clearLobby(): () => void {
  const answers = storedLobby();
  storeLobby(null);
  return () => storeLobby(storedLobby() ?? answers);
}

/** The "Start again" link, which first asks about any saved game, and the links for the earlier parties. */
export function StartAgain() {
  const question = useRef<HTMLDialogElement>(null);
  const onStartAgain = () => (hasGame.value ? question.current?.showModal() : startAgain({ withGame: false }));
  const closeAndStartAgain = (withGame: boolean) => {
    question.current?.close();
    startAgain({ withGame });
  };
  return (
    <>
      <p class="starting-again">
        <button type="button" class="link" aria-describedby="what-is-cleared" onClick={onStartAgain}>
          {say("start-again")}
        </button>{" "}
        <small id="what-is-cleared">{say("what-is-cleared")}</small>
      </p>
      {hasGame.value && (
        <dialog ref={question} class="question" aria-labelledby="clear-game-too">
          <h2 id="clear-game-too">{say("clear-game-too")}</h2>
          <p>{say("game-has-names")}</p>
          <button type="button" class="button" onClick={() => closeAndStartAgain(false)}>
            {say("keep-game")}
          </button>
          <button type="button" class="button main" onClick={() => closeAndStartAgain(true)}>
            {say("clear-game")}
          </button>
          <button type="button" class="link" onClick={() => question.current?.close()}>
            {say("cancel")}
          </button>
        </dialog>
      )}
      {earlierParties.value.length > 0 && (
        <p class="links">
          <button type="button" class="link" onClick={goToEarlierParty}>
            {say("earlier-party")}
          </button>
          <button type="button" class="link" onClick={forgetEarlier}>
            {say("forget-earlier", { count: earlierParties.value.length })}
          </button>
        </p>
      )}
    </>
  );
}
