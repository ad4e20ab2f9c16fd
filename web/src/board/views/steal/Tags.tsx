// The gifts in play, drawn as their tags, in the host's window and in the room's.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useFitting } from "../../fitting";
import { widthOf } from "../../measure";
import type { Gift, StealView } from "../../protocol";
import type { PictureUrls } from "../../room-messages";
import { wordOf } from "../../words";

const MOST_MARKS_DRAWN = 4;
/** These say only that the move is at another step. If they darkened a tag, the whole screen would blink each round. */
const PASSING_CAUSES = ["undrawn", "picking", "open-first", "just-opened"];

interface TagsProps {
  shown: StealView;
  /** By gift. */
  pictures: (PictureUrls | null)[];
  /** How many tags stand side by side on a large screen. */
  columns: number;
  /** Whether the gifts still to come have their places, so that on a large screen no tag moves as the pile goes down. */
  showsPile: boolean;
  /** Returns the element, of the class "tag", that holds a tag's contents. */
  holder: (contents: ComponentChildren, gift: Gift, place: number) => ComponentChildren;
}

/** The grid of gifts: a tag for each one in play, and an empty place for each one still in the pile. */
export function Tags({ shown, pictures, columns, showsPile, holder }: TagsProps) {
  const { gifts, summary } = shown;
  const list = useRef<HTMLUListElement>(null);
  useFitting(list);
  const pile = showsPile ? shown.pile : [];
  const style = { "--columns": columns, "--rows": Math.max(1, Math.ceil((gifts.length + pile.length) / columns)) };
  return (
    <ul ref={list} class={summary ? "tags final" : "tags"} style={style} aria-label={wordOf(shown, "gifts")}>
      {gifts.map((gift, place) => (
        <li key={place} class={classesOf(shown, place)} data-gift={place}>
          {holder(<TagContents {...{ shown, gift }} picture={pictures[place]?.small} />, gift, place)}
        </li>
      ))}
      {pile.map((tag) => (
        <li key={`pile ${tag}`} class="to-come" aria-hidden="true" data-tag={tag} />
      ))}
    </ul>
  );
}

/** Returns the number of columns that suits all of a game's gifts, in a space that is `shape` times as wide as high. */
export function columnsFor({ gifts, pile }: StealView, shape: number): number {
  const shapeOfATag = 2.3;
  return Math.max(1, Math.ceil(Math.sqrt(((gifts.length + pile.length) * shape) / shapeOfATag)));
}

/** Returns whether a gift's tag is dark, to show that a rule keeps the mover from taking it. */
export function isDark({ summary }: StealView, { cause }: Gift): boolean {
  return !summary && cause !== null && !PASSING_CAUSES.includes(cause);
}

/** Returns the classes that say what has happened to the gift in this place. */
function classesOf({ gifts, latest, stolen, summary }: StealView, place: number): string {
  const states = {
    latest: !summary && place === latest,
    stolen: place === stolen,
    "just-opened": gifts[place]?.cause === "just-opened",
    frozen: !summary && gifts[place]?.frozen,
    "most-stolen": summary?.mostStolen.includes(place),
  };
  return Object.entries(states)
    .flatMap(([name, isTrue]) => (isTrue ? [name] : []))
    .join(" ");
}

/** What is written on a gift's tag: its number, holder, steals and note, with any picture. */
function TagContents({ shown, gift, picture }: { shown: StealView; gift: Gift; picture: string | undefined }) {
  const note = gift.isWrapped ? wordOf(shown, "wrapped") : gift.note;
  const seal = shown.summary ? "" : gift.frozen;
  return (
    <>
      <span class="name" style={widthOf(`${gift.name} ${gift.label}`, "heavy")}>
        {gift.name} {gift.label && <small>{gift.label}</small>}
      </span>{" "}
      <span class="holder fitted">
        <bdi class={gift.isRemoteHolder ? "on-call" : undefined}>{gift.holder}</bdi>
      </span>{" "}
      {!seal && <Marks marks={gift.marks} freeze={shown.freeze} />}
      <span class="unseen">{gift.marksInWords}</span>{" "}
      {note && (
        <span class="note fitted" title={note}>
          <bdi>{note}</bdi>
        </span>
      )}{" "}
      {seal && (
        <span class="seal" style={widthOf(seal.toUpperCase(), "bold")}>
          {seal}
        </span>
      )}
      {picture && <img class="photo" src={picture} alt="" decoding="async" draggable={false} />}
    </>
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
