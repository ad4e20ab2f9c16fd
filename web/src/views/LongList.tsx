// A list that may have thousands of items, shown a part at a time, with a box to search it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../description";

const ITEMS_AT_FIRST = 60;
const MOST_ITEMS_WITHOUT_SEARCH = 20;

interface LongListProps<Item> {
  items: Item[];
  /** Returns the text of an item that a search looks in. */
  wordsOf: (item: Item) => string;
  keyOf: (item: Item) => string;
  /** The items from this index on are always shown, whatever the search. */
  alwaysFrom?: number;
  /** The label of the search box, where the usual one would be taken for another list's. */
  searchLabel?: string;
  children: (item: Item, place: number) => ComponentChildren;
}

/** A list whose `children` function renders each item. A long one gets a search box and a "Show more" button. */
export function LongList<Item>(props: LongListProps<Item>) {
  const { items, wordsOf, keyOf, alwaysFrom = Infinity, searchLabel = say("find"), children } = props;
  const shownCount = useSignal(ITEMS_AT_FIRST);
  const searchText = useSignal("");
  // An item that matched goes on matching, so that a row doesn't vanish while the host corrects its name.
  const foundKeys = useRef(new Set<string>());
  const isLong = items.length > MOST_ITEMS_WITHOUT_SEARCH;
  const query = isLong ? normalizeForSearch(searchText.value) : "";
  const indexed = items.map((item, place) => [item, place] as const);
  const matching = indexed
    .slice(0, alwaysFrom)
    .filter(
      ([item]) => !query || foundKeys.current.has(keyOf(item)) || normalizeForSearch(wordsOf(item)).includes(query),
    );
  foundKeys.current = new Set(query ? matching.map(([item]) => keyOf(item)) : []);
  const search = (text: string) => {
    foundKeys.current.clear();
    searchText.value = text;
  };
  const hiddenCount = matching.length - shownCount.value;
  const visible = [...matching.slice(0, shownCount.value), ...indexed.slice(alwaysFrom)];
  return (
    <>
      {isLong && (
        <input
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          spellcheck={false}
          value={searchText.value}
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
      )}
      <div class={isLong ? "roster long" : "roster"}>
        <ul>{visible.map(([item, place]) => children(item, place))}</ul>
        {query && !matching.length && <p class="hint">{say("none-found")}</p>}
        {hiddenCount > 0 && (
          <button type="button" class="link" onClick={() => (shownCount.value += 2 * ITEMS_AT_FIRST)}>
            {say("show-more", { count: hiddenCount.toLocaleString(document.documentElement.lang) })}
          </button>
        )}
      </div>
    </>
  );
}

/** Returns text in lower case, without accents or outer spaces: " Chloé" gives "chloe". */
function normalizeForSearch(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
