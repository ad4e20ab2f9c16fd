// The gifts in play, drawn as their tags. One that may be taken is bright, and any other is dimmed.
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../game";
import { widthOf } from "../../measure";
import type { Gift, StealScreen } from "../../protocol";

const MOST_COLUMNS = 8;
const MOST_MARKS_DRAWN = 4;

interface TagsProps {
  shown: StealScreen;
  /** The gifts picked so far for the host's trade, or null if no trade is under way. */
  trading: number[] | null;
  onTap: (gift: number) => void;
}

/** The grid of gifts: a tag for each one in play, and an empty place for each one still in the pile. */
export function Tags({ shown: { gifts, pile, latest, freeze, end }, trading, onTap }: TagsProps) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (end) list.current?.parentElement?.scrollTo(0, 0);
    else list.current?.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  }, [latest, !end]);
  // On a large screen each gift has its place from the start, so that none moves as the pile goes down.
  const places = gifts.length + pile.length;
  const columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(places * 1.1)));
  const style = { "--columns": columns, "--rows": Math.ceil(places / columns) };
  return (
    <ul ref={list} class={end && !trading ? "tags final" : "tags"} style={style} aria-label={say("gifts")}>
      {gifts.map((gift, place) => (
        <li key={place} class={place === latest && !end ? "latest" : ""}>
          <Tag
            {...{ gift, freeze }}
            isBarred={trading ? gift.seat === null : gift.cause !== null}
            isPicked={trading?.includes(place)}
            isMostStolen={end?.mostStolen.includes(place) ?? false}
            onTap={() => onTap(place)}
          />
        </li>
      ))}
      {pile.map((tag) => (
        <li key={`pile ${tag}`} class="to-come" aria-hidden="true" data-tag={tag} />
      ))}
    </ul>
  );
}

interface TagProps {
  gift: Gift;
  freeze: number | null;
  isBarred: boolean;
  isPicked: boolean | undefined;
  isMostStolen: boolean;
  onTap: () => void;
}

/** One gift as a button in the shape of its tag, with its number, holder, steals and note. */
function Tag({ gift, freeze, isBarred, isPicked, isMostStolen, onTap }: TagProps) {
  const note = gift.isWrapped ? say("wrapped") : gift.note;
  return (
    <button
      type="button"
      class={isMostStolen ? "tag most-stolen" : "tag"}
      aria-disabled={isBarred}
      aria-pressed={isPicked}
      onClick={onTap}
    >
      <span class="name" style={widthOf(gift.name, "heavy")}>
        {gift.name}
      </span>{" "}
      <bdi class="holder" style={widthOf(gift.holder, "bold")}>
        {gift.holder}
      </bdi>{" "}
      <Marks marks={gift.marks} freeze={freeze} />
      <span class="unseen">{gift.marksInWords}</span>{" "}
      <span class="last-line">
        <bdi class="note">{note}</bdi> {gift.frozen && !isMostStolen && <span class="seal">{gift.frozen}</span>}
      </span>
    </button>
  );
}

/** A gift's steals: a circle for each that it has had or can have before it freezes, or a figure if they are many. */
function Marks({ marks, freeze }: { marks: number; freeze: number | null }) {
  const boxes = Math.max(marks, freeze ?? 0);
  if (boxes > MOST_MARKS_DRAWN)
    return (
      <span class="marks" aria-hidden="true">
        {freeze ? `${marks}/${freeze}` : `${marks}×`}
      </span>
    );
  return (
    <span class="marks" aria-hidden="true">
      {Array.from({ length: boxes }, (_, box) => (
        <i key={box} class={box < marks ? "marked" : ""} />
      ))}
    </span>
  );
}
