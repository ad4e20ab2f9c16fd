// Controls that are typed in. They take any text, since only Python knows what is valid.
import { say } from "../../description";
import { asList } from "../../party/drafts";
import { asText, Labelled, type ControlProps } from "./common";

/** A one-line text box for a field, with no label. `numeric` asks a phone for its keypad. */
export function Input({ field, value, usual, set, attributes, numeric }: ControlProps & { numeric?: boolean }) {
  return (
    <input
      {...attributes}
      type="text"
      dir="auto"
      autocomplete="off"
      spellcheck={false} // Some browsers check spelling on a server.
      inputMode={numeric ? "numeric" : undefined}
      value={asText(value)}
      placeholder={asText(usual) || field.example}
      // An empty field has to be remembered only where the usual value would otherwise come back into it.
      onInput={({ currentTarget }) => set(currentTarget.value || (usual === undefined ? null : ""))}
    />
  );
}

interface TextAreaProps {
  attributes: ControlProps["attributes"];
  text: string;
  example: string;
  rows?: number;
  onText: (text: string) => void;
}

/** A text box of several lines, with no label. `example` is its placeholder. */
export function TextArea({ attributes, text, example, onText, rows = 4 }: TextAreaProps) {
  return (
    <textarea
      {...attributes}
      dir="auto"
      rows={rows}
      spellcheck={false}
      value={text}
      placeholder={example}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}

/** A labelled one-line text box. */
export function Text(props: ControlProps) {
  return (
    <Labelled field={props.field}>
      <Input {...props} />
    </Labelled>
  );
}

/** A labelled text box of several lines, for a field whose value is one text. */
export function Paragraph({ field, value, set, attributes }: ControlProps) {
  return (
    <Labelled field={field}>
      <TextArea
        attributes={attributes}
        text={asText(value)}
        example={field.example}
        rows={field.mostCharacters ? 10 : 2}
        onText={(text) => set(text || null)}
      />
    </Labelled>
  );
}

/** A labelled text box of several lines, for a field whose value is a list with an item on each line. */
export function Lines({ field, value, set, attributes }: ControlProps) {
  const onText = (text: string) => set(text ? text.split("\n") : null);
  return (
    <Labelled field={field}>
      <TextArea attributes={attributes} text={asList(value).join("\n")} example={field.example} onText={onText} />
    </Labelled>
  );
}

/** A labelled box for a whole number, with − and + buttons that keep within the field's limits. */
export function Stepper(props: ControlProps) {
  const { field, value, usual, set } = props;
  const step = (by: number) => {
    const current = Math.round(Number((asText(value) || asText(usual)).replaceAll(",", ""))) || 0;
    set(String(Math.min(field.most ?? Infinity, Math.max(field.least ?? 0, current + by))));
  };
  return (
    <Labelled field={field}>
      <div class="joined">
        <Input {...props} numeric />
        <button type="button" class="fewer" aria-label={say("fewer")} onClick={() => step(-1)}>
          −
        </button>
        <button type="button" aria-label={say("more")} onClick={() => step(1)}>
          +
        </button>
      </div>
    </Labelled>
  );
}
