// Controls for choosing a game, and for a dice game's chart.
import { description, say } from "../description";
import { answer, isBehind } from "../kit";
import { change, draft } from "../party/draft";
import { familyOf, picking, switchingTo } from "../party/families";
import { Cards, Select } from "./choosing";
import type { ControlProps } from "./control";
import { Die } from "./Die";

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
  const face = Number(props.field.id.at(-1)); // The field's id ends in the face's number.
  return (
    <>
      <label for={props.tie.id}>
        <span aria-hidden="true">
          <Die face={face} />
        </span>
        <span class="unseen">{props.field.label}</span>
      </label>
      <Select {...props} />
    </>
  );
}
