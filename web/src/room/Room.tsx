// The room's outermost element, and the one place that picks its view for each kind of game.
import { drawingUrl } from "../board/art";
import type { Scene } from "../board/room-messages";
import { coloursOf, Paper } from "../board/views/Paper";
import { DiceShow } from "./DiceShow";
import { scene, trouble } from "./following";
import { notice } from "./notices";
import { StealShow } from "./StealShow";

/** The whole of the room's screen, in the kit's colours. */
export function Room() {
  const shown = scene.value;
  return (
    <main id="board" class="room" style={coloursOf(shown?.party?.look ?? null)}>
      <h1 class="unseen">{notice("title")}</h1>
      {shown?.view ? <Show scene={shown} view={shown.view} /> : <TitleCard party={shown?.party ?? null} />}
      {trouble.value && (
        <p class="off-air" role="alert">
          {notice(trouble.value)}
        </p>
      )}
    </main>
  );
}

/** The view for this kind of game. A new family's board needs a case here, and tsc says so if it has none. */
function Show({ scene: shown, view }: { scene: Scene; view: NonNullable<Scene["view"]> }): preact.JSX.Element {
  switch (view.kind) {
    case "steal":
      return <StealShow scene={shown} view={view} />;
    case "dice":
      return <DiceShow scene={shown} view={view} />;
  }
}

/** What the room sees before the game: the party's name, if the host's window has given it. */
function TitleCard({ party }: { party: Scene["party"] }) {
  const look = party?.look ?? null;
  const picture = drawingUrl(look, look?.picture ?? "");
  return (
    <>
      <Paper shown={{ look }}>
        <div class="headline">
          <p class="why">{party?.title}</p>
          <p class="stage">{party?.heading || "printkit"}</p>
        </div>
      </Paper>
      <div class="title-card">
        {picture && <img src={picture} alt="" />}
        <p>
          <b>{notice("waiting")}</b> {notice("how")}
        </p>
      </div>
    </>
  );
}
