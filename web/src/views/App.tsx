// The layout of the whole page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardState } from "../board-loader";
import { say } from "../description";
import { urlOf } from "../site-files";
import { step } from "../steps";
import { Announcer } from "./Announcer";
import { Keeping } from "./Keeping";
import { Masthead } from "./Masthead";
import { NoticeBar } from "./NoticeBar";
import { Invite } from "./steps/Invite";
import { Play } from "./steps/Play";
import { Print } from "./steps/Print";
import { STEP_TITLE_ID } from "./steps/StepForm";

const VIEW_OF_STEP = { invite: Invite, print: Print, play: Play };

/** The page: its header, the current step, the ways to keep the party, and the notice bar. */
export function App() {
  const current = step.value;
  const lastShown = useRef(current);
  useLayoutEffect(() => {
    if (lastShown.current === current) return;
    lastShown.current = current;
    scrollTo(0, 0);
    document.getElementById(STEP_TITLE_ID)?.focus({ preventScroll: true });
  }, [current]);
  if (boardState.value === "returning") return <ReturningToGame />;
  const StepView = VIEW_OF_STEP[current];
  return (
    <>
      <Masthead />
      <main class={`step-${current}`}>
        <StepView />
        <Keeping />
        <NoticeBar />
        <Announcer />
      </main>
      <p class="when-printed">{say("use-print-button")}</p>
    </>
  );
}

/** The waiting screen after a reload in the middle of a game, shown until Python has started. */
function ReturningToGame() {
  return (
    <main class="returning">
      <img src={urlOf("mark.svg")} alt="" width="132" height="126" />
      <h1>{say("returning")}</h1>
      <progress aria-label={say("returning")} />
    </main>
  );
}
