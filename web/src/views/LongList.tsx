// A list of names that may have thousands: shown a part at a time, with a box to search it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../description";

const ITEMS_AT_FIRST = 60;
const MOST_ITEMS_WITHOUT_SEARCH = 20;

interface LongListProps<Item> {
  items: Item[];
  /** What a search looks in. */
  wordsOf: (item: Item) => string;
  keyOf: (item: Item) => string;
  /** From this place on, the items are always in view. */
  alwaysFrom?: number;
  /** The label of the search box, where the usual one would be taken for another list's. */
  searchLabel?: string;
  children: (item: Item, place: number) => ComponentChildren;
}

export function LongList<Item>(props: LongListProps<Item>) {
  const { items, wordsOf, keyOf, alwaysFrom = Infinity, searchLabel = say("find"), children } = props;
  const shown = useSignal(ITEMS_AT_FIRST);
  const sought = useSignal("");
  // What a search has found stays found, so that a row doesn't go while its name is mended.
  const found = useRef(new Set<string>());
  const isLong = items.length > MOST_ITEMS_WITHOUT_SEARCH;
  const wanted = isLong ? normalizeForSearch(sought.value) : "";
  const placed = items.map((item, place) => [item, place] as const);
  const matching = placed
    .slice(0, alwaysFrom)
    .filter(
      ([item]) => !wanted || found.current.has(keyOf(item)) || normalizeForSearch(wordsOf(item)).includes(wanted),
    );
  found.current = new Set(wanted ? matching.map(([item]) => keyOf(item)) : []);
  const search = (text: string) => {
    found.current.clear();
    sought.value = text;
  };
  const more = matching.length - shown.value;
  return (
    <>
      {isLong && (
        <input
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          spellcheck={false}
          value={sought.value}
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
      )}
      <div class={isLong ? "roster long" : "roster"}>
        <ul>{[...matching.slice(0, shown.value), ...placed.slice(alwaysFrom)].map((each) => children(...each))}</ul>
        {wanted && !matching.length && <p class="hint">{say("none-found")}</p>}
        {more > 0 && (
          <button type="button" class="link" onClick={() => (shown.value += 2 * ITEMS_AT_FIRST)}>
            {say("show-more", { count: more.toLocaleString(document.documentElement.lang) })}
          </button>
        )}
      </div>
    </>
  );
}

function normalizeForSearch(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
