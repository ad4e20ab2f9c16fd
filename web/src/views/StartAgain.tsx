// "Start again", and the links that go back to the earlier parties or forget them.
import { useSignal } from "@preact/signals";
import { clearAddress, showStep } from "../address-bar";
import { storedLobby, storeLobby } from "../board/store";
import { clearGame, hasGame } from "../board-loader";
import { say } from "../description";
import { answer } from "../kit-updates";
import { offerUndo } from "../notices";
import { draftFromValues } from "../party/drafts";
import { isSameParty } from "../party/same-party";
import { draft, earlierParties, goToEarlierParty, setParties } from "../party/state";
import type { Draft } from "../python/protocol";
import { USUAL_STEP } from "../steps";
import { forgetFixes } from "../undoable-fixes";
import { drawPart } from "./draw-part";
import { goTo } from "./navigation";
import { Question } from "./Question";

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

/**
 * The "Start again" link, and the links for the earlier parties. Both ask before they clear a draw, and the first asks
 * about any saved game.
 */
export function StartAgain() {
  /** What to do if the host agrees to clear a draw, and whether it is saved, while they are being asked. */
  const afterDraw = useSignal<{ clear: () => void; isSaved: boolean } | null>(null);
  const asksAboutGame = useSignal(false);
  const askIfAnyDraw = (parties: Draft[], clear: () => void) => {
    const draws = parties.flatMap(({ draw }) => draw ?? []);
    if (draws.length) afterDraw.value = { clear, isSaved: draws.every(({ isSaved }) => isSaved) };
    else clear();
  };
  const onStartAgain = () => {
    const copies = earlierParties.value.filter((other) => isSameParty(draft.value, other));
    askIfAnyDraw([draft.value, ...copies], () => {
      if (hasGame.value) asksAboutGame.value = true;
      else startAgain({ withGame: false });
    });
  };
  return (
    <>
      <p class="starting-again">
        <button type="button" class="link" aria-describedby="what-is-cleared" onClick={onStartAgain}>
          {say("start-again")}
        </button>{" "}
        <small id="what-is-cleared">{say("what-is-cleared")}</small>
      </p>
      {afterDraw.value && <DrawQuestion {...afterDraw.value} close={() => (afterDraw.value = null)} />}
      {asksAboutGame.value && <GameQuestion close={() => (asksAboutGame.value = false)} />}
      {earlierParties.value.length > 0 && (
        <p class="links">
          <button type="button" class="link" onClick={goToEarlierParty}>
            {say("earlier-party")}
          </button>
          <button type="button" class="link" onClick={() => askIfAnyDraw(earlierParties.value, forgetEarlier)}>
            {say("forget-earlier", { count: earlierParties.value.length })}
          </button>
        </p>
      )}
    </>
  );
}

/** The question of whether to go on and clear a draw of names, which can never be made again. */
function DrawQuestion({ clear, isSaved, close }: { clear: () => void; isSaved: boolean; close: () => void }) {
  const saveDraw = draft.value.draw && answer.value.draw && drawPart.value?.saveDraw;
  const closeAndSave = () => {
    close();
    if (saveDraw) void saveDraw();
  };
  const closeAndClear = () => {
    close();
    clear();
  };
  return (
    <Question title={say("ask-clear-draw")} onDismiss={close}>
      <p>{say(isSaved ? "saved-draw-would-go" : "draw-would-go")}</p>
      <button type="button" class="button main" onClick={close}>
        {say("keep-draw")}
      </button>
      {saveDraw && (
        <button type="button" class="button" onClick={closeAndSave}>
          {say("save-draw")}
        </button>
      )}
      <button type="button" class="button" onClick={closeAndClear}>
        {say("clear-draw")}
      </button>
    </Question>
  );
}

/** The question of whether starting again clears the saved game too. */
function GameQuestion({ close }: { close: () => void }) {
  const closeAndStartAgain = (withGame: boolean) => {
    close();
    startAgain({ withGame });
  };
  return (
    <Question title={say("clear-game-too")} onDismiss={close}>
      <p>{say("game-has-names")}</p>
      <button type="button" class="button" onClick={() => closeAndStartAgain(false)}>
        {say("keep-game")}
      </button>
      <button type="button" class="button main" onClick={() => closeAndStartAgain(true)}>
        {say("clear-game")}
      </button>
      <button type="button" class="link" onClick={close}>
        {say("cancel")}
      </button>
    </Question>
  );
}
