import { useState } from "preact/hooks";
import { close, say } from "../game";
import type { MessageScreen } from "../protocol";
import { Paper } from "./Paper";
import { AskToClear, Dock, Key } from "./parts";

/** A screen with only a message, shown in place of a game that can't be read or that has no board. */
export function Message({ shown }: { shown: MessageScreen }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Paper shown={shown}>
        <div>
          <h1>printkit</h1>
          <p role="alert">{shown.message}</p>
        </div>
      </Paper>
      <Dock>
        <div class="keys">
          {shown.kind === "unreadable" && <Key onClick={() => setAsking(true)}>{say("new-game")}</Key>}
          <Key kind="main" onClick={close}>
            {say("back")}
          </Key>
        </div>
      </Dock>
      {isAsking && <AskToClear onClose={() => setAsking(false)} />}
    </>
  );
}
