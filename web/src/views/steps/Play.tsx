// The Play step: who is here, and the way to the board.
import { hasGame, runGame } from "../../board-loader";
import { description, findField, say } from "../../description";
import { answer, isKitOutOfDate, kit } from "../../kit-updates";
import { familyOf, hasDraw, PRESET } from "../../party/games";
import { draft } from "../../party/state";
import type { Option } from "../../python/protocol";
import { urlOf } from "../../site-files";
import { ActionButton } from "../ActionButton";
import { asText } from "../controls/common";
import { DrawPanel } from "../draw-part";
import { JumpButton } from "../JumpButton";
import { StepLink } from "../Masthead";
import { Desk, FirstSheet, ResultPane } from "../Preview";
import { PreviewStatus } from "../PreviewStatus";
import { ReadAloudText } from "../ReadAloud";
import { StepForm } from "./StepForm";

export const RUN_GAME_ID = "run-game";

/** The question of who is here, and then the board's card, the draw, or the sheets of a game that has neither. */
export function Play() {
  if (hasDraw(draft.value.values) && !hasGame.value) return <DrawStep />;
  const family = description.value.families.find(({ name }) => name === familyOf(draft.value.values));
  const usesBoard = hasGame.value || family?.hasBoard;
  const lead = usesBoard
    ? say(hasGame.value ? "lead-game-saved" : "lead-play")
    : family?.onTheNight || say("lead-no-board");
  return (
    <>
      <StepForm lead={lead} picture={usesBoard ? null : <FirstSheet />}>
        <p class="elsewhere">
          <StepLink to="print">{say("game-is-on-print")}</StepLink>
        </p>
      </StepForm>
      {usesBoard ? <BoardPane /> : <SheetsPane />}
    </>
  );
}

/** The Play step of a draw, which is for telling people whom they give to, and for dealing with a dropout. */
function DrawStep() {
  return (
    <>
      <StepForm title={say("title-tell")} lead={say("lead-tell")} picture={null}>
        <p class="elsewhere">
          <StepLink to="print">{say("game-is-on-print")}</StepLink>
        </p>
      </StepForm>
      <ResultPane label={say("your-draw")}>
        <PreviewStatus />
        <DrawPanel />
        <div class="dock">
          <JumpButton label={say("see-draw")} />
        </div>
      </ResultPane>
    </>
  );
}

/** The card that names the game and opens the board, on the device's saved game if there is one. */
function BoardPane() {
  const isResuming = hasGame.value;
  const title = asText(draft.value.values.title).trim();
  const picture = optionOf("style")?.picture ?? "mark.svg";
  return (
    <ResultPane label={say("the-board")}>
      <PreviewStatus />
      <div class="board-card">
        <img src={urlOf(picture)} alt="" width="176" height="168" />
        <h2 dir="auto">{isResuming ? say("game-saved") : title || say("ready-to-play")}</h2>
        {!isResuming && <p class="tonight">{optionOf(PRESET)?.label}</p>}
        <p>{say(isResuming ? "game-saved-detail" : "board-does")}</p>
        <div class="dock">
          {isKitOutOfDate.value && !isResuming && <JumpButton label={say("see-why")} />}
          <ActionButton id={RUN_GAME_ID} labelKey="run-game" action={runGame} needsKit={!isResuming} isMain />
        </div>
      </div>
    </ResultPane>
  );
}

/** What a host reads from the screen when the game has no board. The kit's sheets stand in until that is ready. */
function SheetsPane() {
  const text = isKitOutOfDate.value ? null : kit.value?.summary.readAloud;
  return (
    <ResultPane label={say("your-kit")}>
      <div class="toolbar">
        <div class="count">
          <h2>{say("no-board")}</h2>
        </div>
        <div class="dock">
          <JumpButton label={say("no-board")} />
        </div>
      </div>
      <PreviewStatus />
      {text ? <ReadAloudText {...text} /> : <Desk hasThumbnails />}
    </ResultPane>
  );
}

/** Returns the option that the party has for the field with this id, whether or not the host picked it. */
function optionOf(id: string): Option | undefined {
  const chosen = draft.value.values[id] ?? answer.value.usual[id];
  return findField(id)?.options.find(({ value }) => value === chosen);
}
