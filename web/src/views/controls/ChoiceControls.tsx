// Controls that offer a fixed set of choices: menus, checkboxes and cards.
import { asList } from "../../party/drafts";
import type { Option } from "../../python/protocol";
import { urlOf } from "../../site-files";
import { asText, Hint, Labelled, type ControlProps } from "./common";

const MOST_UNKNOWN_VALUES = 20;

/**
 * Returns the options, plus one for each of `values` that isn't among them. A party file may hold such a value, and it
 * must stay in view beside its problem.
 */
function withUnknownValues(options: Option[], values: string[]): Option[] {
  const unknown = [...new Set(values)].filter((value) => !options.some((option) => option.value === value));
  return [...options, ...unknown.slice(0, MOST_UNKNOWN_VALUES).map((value) => ({ value, label: value }))];
}

/** A drop-down menu of a field's options, with no label. */
export function Select({ value, options, set, attributes }: ControlProps) {
  return (
    <select {...attributes} value={asText(value)} onChange={({ currentTarget }) => set(currentTarget.value || null)}>
      {withUnknownValues(options, [asText(value)]).map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** A labelled drop-down menu of a field's options. */
export function Menu(props: ControlProps) {
  return (
    <Labelled field={props.field}>
      <Select {...props} />
    </Labelled>
  );
}

/** The menu of languages. A regional tag that it doesn't list, such as the browser's "de-AT", is added by name. */
export function LanguageMenu(props: ControlProps) {
  const tag = asText(props.value);
  const isUnlisted = /^[a-z]{2}-[A-Z]{2}$/.test(tag) && !props.options.some(({ value }) => value === tag);
  if (!isUnlisted) return <Menu {...props} />;
  const name = new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag);
  return <Menu {...props} options={[...props.options, { value: tag, label: name ?? tag }]} />;
}

/** A labelled checkbox, for a field that is true or false. */
export function Tick({ field, value, set, attributes }: ControlProps) {
  return (
    <>
      <label class="ticked">
        <input
          {...attributes}
          type="checkbox"
          checked={value === true}
          onChange={(event) => set(event.currentTarget.checked)}
        />
        {field.label}
      </label>
      <Hint field={field} />
    </>
  );
}

/** A checkbox for each option, for a field whose value is a list of the ticked ones. */
export function Ticks({ field, value, options, set, attributes }: ControlProps) {
  const ticked = asList(value);
  const all = withUnknownValues(options, ticked);
  const toggle = (toggled: string) => {
    const next = ticked.includes(toggled) ? ticked.filter((other) => other !== toggled) : [...ticked, toggled];
    set(next.length || field.isRule ? next : null);
  };
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <div class={ticksLayoutClass(all)}>
        {all.map(({ value, label, help }) => (
          <label key={value} class="ticked">
            <input type="checkbox" checked={ticked.includes(value)} onChange={() => toggle(value)} />
            <span>
              {label} {help && <small>{help}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Returns the CSS class that arranges these options' checkboxes: stacked, in a row or in columns, by their length. */
function ticksLayoutClass(options: Option[]): string {
  if (options.some(({ help }) => help)) return "";
  return options.every(({ label }) => label.length < 3) ? "in-a-row" : "in-columns";
}

/** A group of radio buttons that look like cards, each with its option's label, help and any picture. */
export function Cards({ field, value, options, set, attributes }: ControlProps) {
  const hasPictures = options.some(({ picture }) => picture);
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend class={hasPictures ? "unseen" : undefined}>{field.label}</legend>
      <div class={hasPictures ? "deck pictured" : "deck presets"}>
        {options.map((option) => (
          <label key={option.value} class="card">
            <input type="radio" name={field.id} checked={option.value === value} onChange={() => set(option.value)} />
            {option.picture && <img src={urlOf(option.picture)} alt="" />}
            {hasPictures && !option.picture && <i aria-hidden="true">Aa</i>}
            <b>{option.label}</b> {option.help && <small>{option.help}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
