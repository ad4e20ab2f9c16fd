// Every line of the guest list, with what became of it. The host can tick people in or out, and mend a name.
import { useSignal } from "@preact/signals";
import { say } from "../description";
import { answer } from "../kit";
import { amend, draft } from "../party/draft";
import type { Line } from "../python/protocol";

const AT_A_TIME = 50;
const EASY_TO_SCAN = 15;

export function Review() {
  const { review } = answer.value;
  const shown = useSignal(AT_A_TIME);
  const sought = useSignal("");
  if (!review) return null;
  const isLong = review.lines.length > EASY_TO_SCAN;
  const wanted = isLong ? plain(sought.value) : "";
  // By its key too, which has the name as it was read, so that a line stays while its name is mended.
  const lines = wanted
    ? review.lines.filter(({ key, name, fate }) => plain(`${key} ${name} ${fate}`).includes(wanted))
    : review.lines;
  return (
    <div class="review">
      <h3>{review.summary}</h3>
      <p class="hint">{say("review-hint")}</p>
      {isLong && (
        <input
          type="search"
          aria-label={say("find")}
          placeholder={say("find")}
          spellcheck={false}
          value={sought.value}
          onInput={({ currentTarget }) => (sought.value = currentTarget.value)}
        />
      )}
      <div class="lines">
        <ul>
          {lines.slice(0, shown.value).map((line) => (
            <Reviewed key={line.key} line={line} />
          ))}
        </ul>
        {wanted && !lines.length && <p class="hint">{say("none-found")}</p>}
        {lines.length > shown.value && (
          <button type="button" class="link" onClick={() => (shown.value += 2 * AT_A_TIME)}>
            {say("show-more", { count: (lines.length - shown.value).toLocaleString(document.documentElement.lang) })}
          </button>
        )}
      </div>
    </div>
  );
}

function Reviewed({ line }: { line: Line }) {
  const { plays = line.outcome === "plays", name = line.name } = draft.value.amendments[line.key] ?? {};
  return (
    <li class={plays ? "plays" : "out"}>
      <input
        type="checkbox"
        aria-label={say("plays", { name: name || say("no-name") })}
        checked={plays}
        onChange={({ currentTarget }) => amend(line.key, { plays: currentTarget.checked })}
      />
      <input
        type="text"
        dir="auto"
        aria-label={say("name-on-line", { line: line.line })}
        placeholder={say("no-name")}
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => amend(line.key, { name: currentTarget.value })}
      />
      <small>{line.fate}</small>
    </li>
  );
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
