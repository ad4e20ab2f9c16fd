// The rules and the story of a game that has no board, in type that can be read aloud from a phone.
import type { ReadAloud } from "../python/protocol";

/** A cue, as Python writes it: a word in capitals with an arrow on its side. The brackets keep it when splitting. */
const CUE = /(←\p{Lu}+|\p{Lu}+→)/u;

/** The numbered rules, and then any story with its cues marked. */
export function ReadAloudText({ rules, story: [title, ...paragraphs] }: ReadAloud) {
  return (
    <article class="read-aloud" tabIndex={0}>
      <ol>
        {rules.map(({ lead, body }, place) => (
          <li key={place}>
            <b>{lead}</b> {body}
          </li>
        ))}
      </ol>
      {title && <h3 dir="auto">{title}</h3>}
      {paragraphs.map((paragraph, place) => (
        <p key={place} dir="auto">
          {paragraph.split(CUE).map((part, index) => (index % 2 ? <Cue key={index} text={part} /> : part))}
        </p>
      ))}
    </article>
  );
}

/** One cue, in its side's colour. */
function Cue({ text }: { text: string }) {
  return <strong class={text.startsWith("←") ? "cue left" : "cue right"}>{text}</strong>;
}
