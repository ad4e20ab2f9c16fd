// Controls that are typed in. They take any text, since only Python knows what is valid.
import { say } from "../../description";
import { asList } from "../../party/drafts";
import { Labelled, asText, type ControlProps } from "./common";

export function Input({ field, value, usual, set, attributes, numeric }: ControlProps & { numeric?: boolean }) {
  // A number is replaced, and not added to.
  const isNumber = field.least !== undefined;
  return (
    <input
      {...attributes}
      type="text"
      dir="auto"
      autocomplete="off"
      spellcheck={false} // some browsers check spelling on a server
      inputMode={numeric ? "numeric" : undefined}
      value={asText(value)}
      placeholder={asText(usual) || field.example}
      onFocus={({ currentTarget }) => isNumber && currentTarget.select()}
      onMouseDown={(event) => {
        if (!isNumber || event.currentTarget === document.activeElement) return;
        event.preventDefault(); // or the tap would put a caret in it again
        event.currentTarget.focus();
      }}
      // An empty field has to be remembered only where the usual value would otherwise come back into it.
      onInput={({ currentTarget }) => set(currentTarget.value || (usual === undefined ? null : ""))}
    />
  );
}

export function TextArea({ attributes, text, example, onText }: TextAreaProps) {
  return (
    <textarea
      {...attributes}
      dir="auto"
      rows={4}
      spellcheck={false}
      value={text}
      placeholder={example}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
interface TextAreaProps {
  attributes: ControlProps["attributes"];
  text: string;
  example: string;
  onText: (text: string) => void;
}

export function Text(props: ControlProps) {
  return (
    <Labelled field={props.field}>
      <Input {...props} />
    </Labelled>
  );
}

export function Paragraph({ field, value, set, attributes }: ControlProps) {
  return (
    <Labelled field={field}>
      <TextArea
        attributes={attributes}
        text={asText(value)}
        example={field.example}
        onText={(text) => set(text || null)}
      />
    </Labelled>
  );
}

export function Lines({ field, value, set, attributes }: ControlProps) {
  const onText = (text: string) => set(text ? text.split("\n") : null);
  return (
    <Labelled field={field}>
      <TextArea attributes={attributes} text={asList(value).join("\n")} example={field.example} onText={onText} />
    </Labelled>
  );
}

export function Stepper(props: ControlProps) {
  const { field, value, usual, set } = props;
  const step = (by: number) => {
    const now = Math.round(Number((asText(value) || asText(usual)).replaceAll(",", ""))) || 0;
    set(String(Math.min(field.most ?? Infinity, Math.max(field.least ?? 0, now + by))));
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
