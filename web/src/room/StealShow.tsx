// A steal game, as the room sees it.
import { useRef } from "preact/hooks";
import { useFitting } from "../board/fitting";
import type { Button, StealView } from "../board/protocol";
import type { Highlight, Scene } from "../board/room-messages";
import { Paper } from "../board/views/Paper";
import { Enlarged } from "../board/views/steal/Enlarged";
import { Headline, SecondsLeft } from "../board/views/steal/Headline";
import { columnsFor, isDark, Tags } from "../board/views/steal/Tags";
import { Die } from "../views/Die";
import { Spotlight } from "./Spotlight";
import { Ticker } from "./Ticker";

/** About how many times as wide as high the tags' space is, on a television. */
const SHAPE = 2.5;

/** Whose move it is, every gift's tag, and what has just happened. */
export function StealShow({ scene, view }: { scene: Scene; view: StealView }) {
  const { highlight, pictures } = scene;
  const face = view.die?.face;
  return (
    <>
      <Paper shown={view}>
        <Headline shown={view} />
        <Spotlight scene={scene} view={view} />
        {view.timer && (
          <span class="timer">
            <SecondsLeft countdown={view.timer} />
          </span>
        )}
      </Paper>
      <div class="arena">
        <div class="table">
          <Picks kind="names" buttons={view.bowl} highlight={highlight} />
          <Tags
            shown={view}
            pictures={pictures}
            showsPile={view.bowl.length === 0}
            columns={columnsFor(view, SHAPE)}
            holder={(contents, gift, place) => (
              // The key makes a new element for each holder, so that every steal of one gift is animated.
              <div
                key={gift.seat}
                class={isDark(view, gift) ? "tag barred" : "tag"}
                data-highlighted={highlight?.stop === `gift-${place}` ? "" : undefined}
              >
                {contents}
              </div>
            )}
          />
        </div>
        <Picks kind="parcels" buttons={view.picks} highlight={highlight} />
        <Enlarged gifts={view.gifts} pictures={pictures} which={scene.enlarged} />
      </div>
      <Ticker highlight={highlight} aside={face ? <Die face={face} /> : null}>
        <Report view={view} ruling={scene.ruling} />
      </Ticker>
    </>
  );
}

interface PicksProps {
  kind: "names" | "parcels";
  buttons: Button[];
  highlight: Highlight | null;
}

/** The names in the bowl, or the wrapped gifts that the mover may pick from. It is hidden if there are none. */
function Picks({ kind, buttons, highlight }: PicksProps) {
  const root = useRef<HTMLDivElement>(null);
  useFitting(root);
  return (
    <div ref={root} class={`picks ${kind}`} hidden={buttons.length === 0}>
      <div class="fitted">
        <ul>
          {buttons.map(({ label }, place) => (
            <li key={place} data-highlighted={highlight?.stop === `pick-${place}` ? "" : undefined}>
              <bdi>{label}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** The ticker's words: a ruling if there is one, or else the news, with any question or a fact about the game. */
function Report({ view, ruling }: { view: StealView; ruling: Scene["ruling"] }) {
  const { summary, camera, news, question, die } = view;
  if (ruling) {
    return (
      <>
        <b>{ruling.lead}</b> {ruling.rest}
      </>
    );
  }
  return (
    <>
      {camera && <b class="camera">{camera}</b>} {news} <b>{summary ? summary.toDo || summary.facts[0] : question}</b>{" "}
      {die && !die.face && die.needs}
    </>
  );
}
