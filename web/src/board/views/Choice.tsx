// A question with a few answers, in the lobby or in a dialog.

interface ChoiceProps {
  name: string;
  question: string;
  options: { label: string; detail?: string }[];
  /** The index of the chosen option. */
  picked: number;
  pick: (place: number) => void;
}

/** A question with radio buttons, which a clicker can answer too. */
export function Choice({ name, question, options, picked, pick }: ChoiceProps) {
  return (
    <fieldset>
      <legend>{question}</legend>
      <div class={`options ${name}`}>
        {options.map(({ label, detail }, place) => (
          <label key={label} class="option">
            <input
              type="radio"
              name={name}
              checked={place === picked}
              data-stop={`${name}-${place}`}
              data-label={label}
              onChange={() => pick(place)}
            />
            <span>
              {label} {detail && <small>{detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
