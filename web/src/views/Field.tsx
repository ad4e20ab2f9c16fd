// Gives each field its control. Python says which, so a new setting needs nothing here.
import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import { findField } from "../description";
import { answer, currentField, isListUnconfirmed } from "../kit-updates";
import { changeValues, draft } from "../party/state";
import { changeForEdit, asList } from "../party/drafts";
import { familyOf, appliesTo } from "../party/families";
import type { Control, Value } from "../python/protocol";
import { Cards, LanguageMenu, Menu, Tick, Ticks } from "./controls/ChoiceControls";
import type { ControlProps } from "./controls/common";
import { GuestList, Logo } from "./controls/FileControls";
import { DieFaceMenu, GameChooser } from "./controls/GameControls";
import { Households } from "./controls/Households";
import { controlId } from "./navigation";
import { FieldProblems, problemsOf } from "./Problems";
import { Proposal } from "./Proposal";
import { OwnList } from "./controls/OwnList";
import { ColourInput, DateInput } from "./controls/PickerControls";
import { Lines, Paragraph, Stepper, Text } from "./controls/TextControls";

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
};

/** Another family's field stays in view while it has a value, as it may from a link, so that it can be mended. */
export function isFieldShown(id: string): boolean {
  const field = findField(id);
  return !!field && (appliesTo(familyOf(draft.value.values), field) || id in draft.value.values);
}

export function FieldControl({ id }: { id: string }) {
  const field = currentField(id);
  if (!field || !isFieldShown(id)) return null;
  const [own, usual] = [draft.value.values[id], answer.value.usual[id]];
  const family = familyOf(draft.value.values);
  const options = field.options.filter(
    (option) => appliesTo(family, option) || !appliesTo(family, field) || asList(own).includes(option.value),
  );
  const Shown = CONTROLS[field.control];
  const isPicked = field.options.length > 0 || field.control === "tick";
  // A rule that is put back as the game has it follows the game again.
  const isAsUsual = (value: Value) => field.isRule && isPicked && JSON.stringify(value) === JSON.stringify(usual);
  return (
    <div class={`field ${field.control}${field.isRule && own !== undefined ? " changed" : ""}`}>
      <Shown
        field={{ ...field, example: answer.value.examples[id] ?? field.example }}
        value={own ?? usual}
        usual={usual}
        options={answer.value.options[id] ?? options}
        set={(value) =>
          changeValues(changeForEdit(draft.value, field, value === null || isAsUsual(value) ? null : value))
        }
        attributes={{
          id: controlId(id),
          "aria-describedby": `${field.hint && `${controlId(id)}-hint `}${controlId(id)}-problems`,
          "aria-invalid": problemsOf(id).some(({ level }) => level === "error"),
        }}
      />
    </div>
  );
}

export function FieldWithProblems({ id }: { id: string }) {
  const field = findField(id);
  const control = useRef<HTMLDivElement>(null);
  const hasUse = id in draft.value.values || id in answer.value.options || problemsOf(id).length > 0;
  // One that is in use never goes from under the host's hands.
  if (field?.whenNeeded && !hasUse && !control.current?.contains(document.activeElement)) return null;
  if (!isFieldShown(id)) return null;
  // The host's own list waits, out of the way, while a new one is checked.
  if ((field?.control === "rows" || field?.control === "households") && isListUnconfirmed.value) return null;
  return (
    <div ref={control}>
      <FieldControl id={id} />
      {field?.control === "guests" && isListUnconfirmed.value ? (
        <Proposal>
          <FieldProblems field={id} />
          {field.dependents.map((each) => (
            <FieldWithProblems key={each} id={each} />
          ))}
        </Proposal>
      ) : (
        <FieldProblems field={id} />
      )}
    </div>
  );
}
