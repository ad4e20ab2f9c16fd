// Gives each field its control. Python says which, so a new setting needs nothing here.
import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import { findField } from "../description";
import { answer, currentField, isListUnconfirmed } from "../kit-updates";
import { asList, changeForEdit, TWISTS } from "../party/drafts";
import { appliesTo, familyOf } from "../party/games";
import { changeValues, draft } from "../party/state";
import type { Control, Value } from "../python/protocol";
import { isChangedRule, strayTwists } from "../twists";
import { Cards, LanguageMenu, Menu, Tick, Ticks } from "./controls/ChoiceControls";
import type { ControlProps } from "./controls/common";
import { GuestList, Logo } from "./controls/FileControls";
import { DieFaceMenu, GameChooser } from "./controls/GameControls";
import { Households } from "./controls/Households";
import { OwnList } from "./controls/OwnList";
import { People } from "./controls/People";
import { ColourInput, DateInput } from "./controls/PickerControls";
import { Lines, Paragraph, Stepper, Text } from "./controls/TextControls";
import { StrayTwists } from "./controls/TwistControls";
import { fromDrawPart } from "./draw-part";
import { controlId } from "./navigation";
import { FieldProblems, problemsOf } from "./Problems";
import { Proposal } from "./Proposal";

const CONTROLS: Record<Control, FunctionComponent<ControlProps>> = {
  text: Text,
  short: Text,
  paragraph: Paragraph,
  lines: Lines,
  stepper: Stepper,
  date: DateInput,
  colour: ColourInput,
  tick: Tick,
  ticks: Ticks,
  menu: Menu,
  language: LanguageMenu,
  cards: Cards,
  games: GameChooser,
  face: DieFaceMenu,
  file: Logo,
  guests: GuestList,
  rows: OwnList,
  households: Households,
  people: People,
  pairs: fromDrawPart("Pairs"),
  wishes: fromDrawPart("Wishes"),
};

/** The controls that edit the host's own list. */
const LIST_CONTROLS: Control[] = ["rows", "households", "people", "pairs", "wishes"];

/**
 * Returns whether the form shows this field for the current family of games. Another family's field is shown while it
 * has a value, as it may from a link, so that the host can correct it.
 */
export function isFieldShown(id: string): boolean {
  if (id === TWISTS) return strayTwists(draft.value.values).length > 0;
  const field = findField(id);
  return !!field && (appliesTo(familyOf(draft.value.values), field) || id in draft.value.values);
}

/** The labelled control for the field with this id, without its problems. It is empty if the field isn't shown. */
export function FieldControl({ id }: { id: string }) {
  const field = currentField(id);
  if (!field || !isFieldShown(id)) return null;
  const hostsValue = draft.value.values[id];
  const usual = answer.value.usual[id];
  const family = familyOf(draft.value.values);
  const options = field.options.filter(
    (option) => appliesTo(family, option) || !appliesTo(family, field) || asList(hostsValue).includes(option.value),
  );
  const set = (value: Value | null) => {
    // A rule that is put back to the game's own value is unset, so that it follows the game again.
    const isChoice = field.options.length > 0 || field.control === "tick";
    const isBackToUsual = field.isRule && isChoice && JSON.stringify(value) === JSON.stringify(usual);
    changeValues(changeForEdit(draft.value, field, isBackToUsual ? null : value));
  };
  const problemsId = `${controlId(id)}-problems`;
  const ControlComponent = id === TWISTS ? StrayTwists : CONTROLS[field.control];
  return (
    <div class={`field ${field.control}${isChangedRule(field, draft.value.values) ? " changed" : ""}`}>
      <ControlComponent
        field={{ ...field, example: answer.value.examples[id] ?? field.example }}
        value={hostsValue ?? usual}
        usual={usual}
        options={answer.value.options[id] ?? options}
        set={set}
        attributes={{
          id: controlId(id),
          "aria-describedby": field.hint ? `${controlId(id)}-hint ${problemsId}` : problemsId,
          "aria-invalid": problemsOf(id).some(({ level }) => level === "error"),
        }}
      />
    </div>
  );
}

/**
 * The control for the field with this id, followed by its problems. The guest list's field also shows the proposal
 * while there is one. It is empty if the field has no use at the moment.
 */
export function FieldWithProblems({ id }: { id: string }) {
  const field = findField(id);
  const control = useRef<HTMLDivElement>(null);
  const hasUse = id in draft.value.values || id in answer.value.options || problemsOf(id).length > 0;
  const hasFocus = control.current?.contains(document.activeElement);
  if (field?.whenNeeded && !hasUse && !hasFocus) return null;
  if (!isFieldShown(id)) return null;
  // The host's own list is hidden while they check a new one.
  if (field && LIST_CONTROLS.includes(field.control) && isListUnconfirmed.value) return null;
  return (
    <div ref={control}>
      <FieldControl id={id} />
      {field?.control === "guests" && isListUnconfirmed.value ? (
        <Proposal>
          <FieldProblems field={id} />
          {field.dependents.map((dependentId) => (
            <FieldWithProblems key={dependentId} id={dependentId} />
          ))}
        </Proposal>
      ) : (
        <FieldProblems field={id} />
      )}
    </div>
  );
}
