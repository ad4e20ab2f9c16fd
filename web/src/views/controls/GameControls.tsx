// Controls for choosing a game, and for a dice game's chart.
import { description, findField, say } from "../../description";
import { answer, isAnswerStale } from "../../kit-updates";
import { familyOf, PRESET, presetToOpen } from "../../party/games";
import { changeValues, draft } from "../../party/state";
import { isChangedRule } from "../../twists";
import { Die } from "../Die";
import { Select } from "./ChoiceControls";
import type { ControlProps } from "./common";

/** Cards for choosing the family of games, each with a picture and its length, and then cards for its presets. */
export function GameChooser(props: ControlProps) {
  const chosen = familyOf(draft.value.values);
  return (
    <>
      <fieldset id={props.options.length > 1 ? undefined : props.attributes.id} tabIndex={-1}>
        <legend class="unseen">{say("kind-of-game")}</legend>
        <div class="deck families">
          {description.value.families.map(({ name, label, help }) => (
            <label key={name} class="card" data-family={name}>
              <input
                type="radio"
                name="family"
                checked={name === chosen}
                onChange={() => changeValues({ [PRESET]: presetToOpen(draft.value, name) })}
              />
              <b>{label}</b> <span class="length">{besideTitle(name)}</span> <small>{help}</small>
            </label>
          ))}
        </div>
      </fieldset>
      {props.options.length > 1 && <PresetCards {...props} />}
    </>
  );
}

/** Returns what stands beside a family's name: how long it takes or, for a draw, the name that hosts know it by. */
function besideTitle(name: string): string | undefined {
  const family = description.value.families.find((candidate) => candidate.name === name);
  if (family?.hasDraw) return findField(PRESET)?.options.find(({ value }) => value === family.preset)?.label;
  return isAnswerStale.value ? "" : answer.value.lengths[name];
}

/** A card for each of a family's presets, which says what happens in it and whom it suits. */
function PresetCards({ field, value, options, set, attributes }: ControlProps) {
  const hasChangedRules = Object.values(description.value.fields).some((rule) =>
    isChangedRule(rule, draft.value.values),
  );
  const cards = options.filter((option) => !option.isAnotherName || option.value === value);
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{say("which-version")}</legend>
      <div class="deck presets">
        {cards.map(({ value: preset, label, help, suits }) => (
          <label key={preset} class="card">
            <input type="radio" name={field.id} checked={preset === value} onChange={() => set(preset)} />
            <b>
              {help} <span>{help ? `(${label})` : label}</span>
            </b>{" "}
            <small>
              {suits} {preset === value && hasChangedRules && <em>{say("with-your-changes")}</em>}
            </small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The menu of actions for one face of a dice game's chart, labelled with a picture of that face. */
export function DieFaceMenu(props: ControlProps) {
  const face = Number(props.field.id.at(-1)); // The field's id ends in the face's number.
  return (
    <>
      <label for={props.attributes.id}>
        <span aria-hidden="true">
          <Die face={face} />
        </span>
        <span class="unseen">{props.field.label}</span>
      </label>
      <Select {...props} />
    </>
  );
}
