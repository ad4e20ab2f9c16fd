// Controls that are picked from.
import { urlOf } from "../../downloads";
import { asList } from "../../party/drafts";
import type { Option } from "../../python/protocol";
import { Hint, Labelled, asText, type ControlProps } from "./common";

const MOST_UNKNOWN_VALUES = 20;

/** A party file may hold a value that is none of the options. It stays in view, beside its problem. */
function withUnknownValues(options: Option[], values: string[]): Option[] {
  const strays = [...new Set(values)].filter((value) => !options.some((option) => option.value === value));
  return [...options, ...strays.slice(0, MOST_UNKNOWN_VALUES).map((value) => ({ value, label: value }))];
}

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

export function Menu(props: ControlProps) {
  return (
    <Labelled field={props.field}>
      <Select {...props} />
    </Labelled>
  );
}

/** The browser's region may be one that the menu doesn't list. */
export function LanguageMenu(props: ControlProps) {
  const tag = asText(props.value);
  const isUnlisted = /^[a-z]{2}-[A-Z]{2}$/.test(tag) && !props.options.some(({ value }) => value === tag);
  const name = isUnlisted && new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag);
  return <Menu {...props} options={name ? [...props.options, { value: tag, label: name }] : props.options} />;
}

export function Tick({ field, value, set, attributes }: ControlProps) {
  return (
    <div class="ticked">
      <input
        {...attributes}
        type="checkbox"
        checked={value === true}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      <div>
        <label for={attributes.id}>{field.label}</label>
        <Hint field={field} />
      </div>
    </div>
  );
}

export function Ticks({ field, value, options, set, attributes }: ControlProps) {
  const ticked = asList(value);
  const all = withUnknownValues(options, ticked);
  const toggle = (one: string) => {
    const next = ticked.includes(one) ? ticked.filter((each) => each !== one) : [...ticked, one];
    set(next.length || field.isRule ? next : null);
  };
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <div
        class={
          all.some(({ help }) => help) ? "" : all.every(({ label }) => label.length < 3) ? "in-a-row" : "in-columns"
        }
      >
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

export function Cards({ field, value, options, set, attributes }: ControlProps) {
  const hasPictures = options.some(({ picture }) => picture);
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend class="unseen">{field.label}</legend>
      <div class={hasPictures ? "deck pictured" : "deck"}>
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
