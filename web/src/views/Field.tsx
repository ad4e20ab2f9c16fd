// Gives each field its control. Python says which, so a new setting needs nothing here.
import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import { fieldCalled } from "../description";
import { answer, fieldNow, isUnconfirmed } from "../kit";
import { change, draft } from "../party/draft";
import { editing, listOf } from "../party/drafts";
import { familyOf, isFor } from "../party/families";
import type { Control, Value } from "../python/protocol";
import { Cards, LanguageMenu, Menu, Tick, Ticks } from "./choosing";
import type { ControlProps } from "./control";
import { Guests, Logo } from "./files";
import { Face, Games } from "./games";
import { Households } from "./Households";
import { idOf } from "./navigation";
import { FieldProblems, problemsOf } from "./Problems";
import { Proposal } from "./Proposal";
import { Rows } from "./Rows";
import { Colour, Day } from "./picking";
import { Lines, Paragraph, Stepper, Text } from "./typing";

const CONTROLS: Record<Control, FunctionComponent<ControlProps>> = {
  text: Text,
  short: Text,
  paragraph: Paragraph,
  lines: Lines,
  stepper: Stepper,
  date: Day,
  colour: Colour,
  tick: Tick,
  ticks: Ticks,
  menu: Menu,
  language: LanguageMenu,
  cards: Cards,
  games: Games,
  face: Face,
  file: Logo,
  guests: Guests,
  rows: Rows,
  households: Households,
};

/** Another family's field stays in view while it has a value, as it may from a link, so that it can be mended. */
export function isInView(id: string): boolean {
  const field = fieldCalled(id);
  return !!field && (isFor(familyOf(draft.value.values), field) || id in draft.value.values);
}

export function FieldAlone({ id }: { id: string }) {
  const field = fieldNow(id);
  if (!field || !isInView(id)) return null;
  const [own, usual] = [draft.value.values[id], answer.value.usual[id]];
  const family = familyOf(draft.value.values);
  const options = field.options.filter(
    (option) => isFor(family, option) || !isFor(family, field) || listOf(own).includes(option.value),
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
        set={(value) => change(editing(draft.value, field, value === null || isAsUsual(value) ? null : value))}
        tie={{
          id: idOf(id),
          "aria-describedby": `${field.hint && `${idOf(id)}-hint `}${idOf(id)}-problems`,
          "aria-invalid": problemsOf(id).some(({ level }) => level === "error"),
        }}
      />
    </div>
  );
}

export function FieldWithProblems({ id }: { id: string }) {
  const field = fieldCalled(id);
  const control = useRef<HTMLDivElement>(null);
  const hasUse = id in draft.value.values || id in answer.value.options || problemsOf(id).length > 0;
  // One that is in use never goes from under the host's hands.
  if (field?.whenNeeded && !hasUse && !control.current?.contains(document.activeElement)) return null;
  if (!isInView(id)) return null;
  // The host's own list waits, out of the way, while a new one is checked.
  if ((field?.control === "rows" || field?.control === "households") && isUnconfirmed.value) return null;
  return (
    <div ref={control}>
      <FieldAlone id={id} />
      {field?.control === "guests" && isUnconfirmed.value ? (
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
