// Controls for choosing a game, and for a dice game's chart.
import { description, say } from "../description";
import { answer, isBehind } from "../kit";
import { change, draft } from "../party/draft";
import { familyOf, picking, switchingTo } from "../party/families";
import { Cards, Select } from "./choosing";
import type { ControlProps } from "./control";

// Each pip's place on a grid of three by three, counted along the rows.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The three kinds of game, and then the presets of the chosen one. */
export function Games(props: ControlProps) {
  const chosen = familyOf(draft.value.values);
  return (
    <>
      <fieldset id={props.options.length > 1 ? undefined : props.tie.id} tabIndex={-1}>
        <legend class="unseen">{say("kind-of-game")}</legend>
        <div class="deck families">
          {description.value.families.map(({ name, label, help }) => (
            <label key={name} class="card">
              <input
                type="radio"
                name="family"
                checked={name === chosen}
                onChange={() => change(switchingTo(name, draft.value.values))}
              />
              <b>{label}</b> <span class="length">{isBehind.value ? "" : answer.value.lengths[name]}</span>{" "}
              <small>{help}</small>
            </label>
          ))}
        </div>
      </fieldset>
      {props.options.length > 1 && <Cards {...props} set={(preset) => change(picking(preset, draft.value.values))} />}
    </>
  );
}

export function Face(props: ControlProps) {
  const pips = PIPS[Number(props.field.id.at(-1)) - 1] ?? [];
  return (
    <>
      <label for={props.tie.id}>
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <rect x="1" y="1" width="38" height="38" rx="7" />
          {pips.map((at) => (
            <circle key={at} cx={10.5 + 9.5 * (at % 3)} cy={10.5 + 9.5 * Math.floor(at / 3)} r="3.5" />
          ))}
        </svg>
        <span class="unseen">{props.field.label}</span>
      </label>
      <Select {...props} />
    </>
  );
}
