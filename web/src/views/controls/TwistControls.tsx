// Controls for the few twists that no rule's own control shows.
import { say } from "../../description";
import { asList, TWISTS } from "../../party/drafts";
import { changeValues, draft } from "../../party/state";
import { giftSources, strayTwists } from "../../twists";
import { Ticks } from "./ChoiceControls";
import type { ControlProps } from "./common";

const GIFT_SOURCE_ID = "gift-source";

/** The menu of where the gifts come from: a shop, or home. */
export function GiftSourceMenu() {
  const sources = giftSources();
  const twists = asList(draft.value.values[TWISTS]);
  const isSource = (name: string) => sources.some(({ value }) => value === name);
  const chosen = sources.find(({ value }) => twists.includes(value));
  const choose = (source: string) => {
    const next = [...twists.filter((name) => !isSource(name)), source].filter(Boolean);
    changeValues({ [TWISTS]: next.length ? next : null });
  };
  return (
    <div class="field menu">
      <label for={GIFT_SOURCE_ID}>{say("gift-source")}</label>
      <select
        id={GIFT_SOURCE_ID}
        aria-describedby={`${GIFT_SOURCE_ID}-hint`}
        value={chosen?.value ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{say("gifts-bought")}</option>
        {sources.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <p id={`${GIFT_SOURCE_ID}-hint`} class="hint">
        {chosen?.help}
      </p>
    </div>
  );
}

/** A tick for each twist that came in a link or a file and isn't one of this game's, so that the host can remove it. */
export function StrayTwists(props: ControlProps) {
  const strays = strayTwists(draft.value.values);
  const others = asList(props.value).filter((name) => !strays.includes(name));
  const setStrays: ControlProps["set"] = (kept) => {
    const next = [...others, ...asList(kept)];
    props.set(next.length ? next : null);
  };
  const options = props.options.filter(({ value }) => strays.includes(value));
  return <Ticks {...props} value={strays} options={options} set={setStrays} />;
}
