// The end of a steal game.
import { useEffect, useState } from "preact/hooks";
import { remark, say } from "../../game";
import { page } from "../../page";
import type { Results as End } from "../../protocol";
import { Key } from "../parts";

/** The facts of a finished game, with buttons to copy its results and to give the party its real pace. */
export function Results({ end: { toDo, facts, offer, text } }: { end: End }) {
  const [isCopied, setCopied] = useState<boolean | null>(null);
  useEffect(() => setCopied(null), [text]); // a trade changes the results, so the copy is out of date
  const adoptPace = () => {
    if (offer) page.change(offer.change);
    remark.value = [say("pace-used")];
  };
  return (
    <div class="results">
      {toDo && <p class="to-do">{toDo}</p>}
      <ul>
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <div class="offers">
        <Key onClick={() => void page.copy(Promise.resolve(text)).then(setCopied)}>{say("copy")}</Key>
        {offer && <Key onClick={adoptPace}>{offer.label}</Key>}
      </div>
      <p role="status">{isCopied !== null && say(isCopied ? "copied" : "copy-by-hand")}</p>
      {isCopied === false && (
        <textarea
          readOnly
          rows={4}
          aria-label={say("results")}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}
