// The end of a steal game, as the host sees it.
import { useEffect, useState } from "preact/hooks";
import { isHandheld } from "../../../platform";
import { remark, say } from "../../game";
import { page } from "../../page";
import type { BoardWord, Look, Results as End } from "../../protocol";
import { resultsPicture } from "../../results-picture";
import { Key } from "../parts";

/** The ways to share a finished game's results, who posts what to whom, and the facts of the game. */
export function Results({ end, look }: { end: End; look: Look | null }) {
  const { toDo, facts, pace, offer, posting } = end;
  const adoptPace = () => {
    if (offer) page.change(offer.change);
    remark.value = { lead: say("pace-used") };
  };
  return (
    <div class="results">
      {toDo && <p class="to-do">{toDo}</p>}
      <Sharing end={end} look={look} />
      {posting && (
        <section class="posting">
          <h2>{posting.heading}</h2>
          <ul>
            {posting.rows.map(({ lead, rest }, place) => (
              <li key={place}>
                <b>{lead}</b> <span>{rest}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <ul class="facts">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
        {pace && <li>{pace}</li>}
      </ul>
      {offer && <Key onClick={adoptPace}>{offer.label}</Key>}
    </div>
  );
}

/** The buttons that copy the results, save them as a picture and send them as a link, and what came of the last. */
function Sharing({ end, look }: { end: End; look: Look | null }) {
  /** What to tell the host, with any text that the browser wouldn't copy. */
  const [outcome, setOutcome] = useState<{ word: BoardWord; uncopied?: string } | null>(null);
  useEffect(() => setOutcome(null), [end.text]); // A trade changes the results, so the copy is out of date.
  const copy = async (text: string, word: BoardWord) => {
    const isCopied = await page.copy(Promise.resolve(text));
    setOutcome(isCopied ? { word } : { word: "copy-by-hand", uncopied: text });
  };
  const savePicture = async () => {
    const picture = await resultsPicture(end, look);
    const isDownload = await page.offerFile(new File([picture], `${end.heading}.png`, { type: picture.type }));
    setOutcome(isDownload ? { word: "results-saved" } : null);
  };
  const sendLink = async () => {
    const url = new URL(end.link, location.href).href;
    if (!(isHandheld && "share" in navigator)) return copy(url, "link-copied");
    await navigator.share({ url }).catch(async (failure: unknown) => {
      const wasClosed = (failure as DOMException).name === "AbortError";
      if (!wasClosed) await copy(url, "link-copied");
    });
  };
  const explain = (failure: unknown) => (remark.value = { lead: page.explain(failure) });
  return (
    <>
      <div class="offers" role="group" aria-labelledby="names-note">
        <Key onClick={() => void copy(end.text, "copied")}>{say("copy")}</Key>
        <Key onClick={() => void savePicture().catch(explain)}>{say("save-results")}</Key>
        <Key onClick={() => void sendLink()}>{say("send-results")}</Key>
      </div>
      <p id="names-note">{end.namesNote}</p>
      <p role="status">{outcome && say(outcome.word)}</p>
      {outcome?.uncopied && (
        <textarea
          readOnly
          rows={4}
          aria-label={say("results")}
          value={outcome.uncopied}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
