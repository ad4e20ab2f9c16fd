// "Start again", and the links that go back to the earlier parties or forget them.
import { useRef } from "preact/hooks";
import { clearAddress } from "../address-bar";
import { storedLobby, storeLobby } from "../board/store";
import { say } from "../description";
import { offerUndo } from "../notices";
import { isSameParty } from "../party/same-party";
import { draft, earlierParties, goToEarlierParty, setParties } from "../party/state";
import { draftFromValues } from "../party/drafts";
import { forgetSetAside } from "../party/families";
import { clearGame, hasGame } from "../board-loader";
import { forgetFixes } from "./Fixes";
import { goTo } from "./navigation";

export const SEND_AND_SAVE_ID = "keeping";

/** Clears the party with every copy of it, and says what is still on the device. The language stays. */
function startAgain({ withGame }: { withGame: boolean }): void {
  const [party, earlierParties] = [draft.value, earlierParties.value];
  const otherParties = earlierParties.filter((other) => !isSameParty(party, other));
  const { language } = party.values;
  forgetFixes();
  clearAddress();
  forgetSetAside();
  setParties(draftFromValues(language ? { language } : {}), otherParties);
  const restoreLobby = clearLobby();
  const restoreGame = withGame ? clearGame() : undefined;
  const news = [say("cleared")];
  if (hasGame.value) news.push(say("game-stays"));
  if (otherParties.length) news.push(say("earlier-stay", { count: otherParties.length }));
  offerUndo(news.join(" "), () => {
    setParties(party, earlierParties);
    restoreLobby();
    restoreGame?.();
  });
  goTo("party");
}

function forgetEarlier(): void {
  const before = earlierParties.value;
  setParties(draft.value, []);
  const restoreLobby = clearLobby();
  offerUndo(say("earlier-forgotten"), () => {
    setParties(draft.value, [...earlierParties.value, ...before]);
    restoreLobby();
  });
  goTo(SEND_AND_SAVE_ID, "nearest");
}

/** Removes the answers in the board's lobby, which hold a party's names, and returns a function that restores them. */
function clearLobby(): () => void {
  const answers = storedLobby();
  storeLobby(null);
  return () => storeLobby(storedLobby() ?? answers);
}

export function StartAgain() {
  const question = useRef<HTMLDialogElement>(null);
  const onStartAgain = () => (hasGame.value ? question.current?.showModal() : startAgain({ withGame: false }));
  const answer = (withGame: boolean) => {
    question.current?.close();
    startAgain({ withGame });
  };
  return (
    <>
      <p>
        <button type="button" class="link" aria-describedby="what-is-cleared" onClick={onStartAgain}>
          {say("start-again")}
        </button>{" "}
        <small id="what-is-cleared">{say("what-is-cleared")}</small>
      </p>
      {hasGame.value && (
        <dialog ref={question} class="question" aria-labelledby="clear-game-too">
          <h2 id="clear-game-too">{say("clear-game-too")}</h2>
          <p>{say("game-has-names")}</p>
          <button type="button" class="button" onClick={() => answer(false)}>
            {say("keep-game")}
          </button>
          <button type="button" class="button main" onClick={() => answer(true)}>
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
