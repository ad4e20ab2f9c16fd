// A dice game, as the room sees it.
import type { DiceView } from "../board/protocol";
import type { Scene } from "../board/room-messages";
import { DiceChart } from "../board/views/DiceChart";
import { Ticker } from "./Ticker";

/** The alarm, the chart, and what the room should do now. */
export function DiceShow({ scene, view }: { scene: Scene; view: DiceView }) {
  return (
    <>
      <DiceChart shown={view} />
      {(view.alarm ?? view.foot) && (
        <Ticker highlight={scene.highlight}>
          <b>{view.alarm?.detail}</b> {view.foot}
        </Ticker>
      )}
    </>
  );
}
