// Controls that take any text, with the browser's own picker beside it for those who want one.
import { useSignal } from "@preact/signals";
import { description, say } from "../../description";
import { answer } from "../../kit-updates";
import { Labelled, asText, type ControlProps } from "./common";
import { Input } from "./TextControls";

interface InputWithPickerProps extends ControlProps {
  type: "date" | "color";
  labelKey: string;
  pickerValue: string;
  onPick: (picked: string) => void;
}

function InputWithPicker(props: InputWithPickerProps) {
  const { field, attributes, type, labelKey: words, pickerValue: shown, onPick } = props;
  return (
    <Labelled field={field}>
      <div class="joined">
        <Input {...props} />
        <input
          type={type}
          aria-label={say(words)}
          aria-controls={attributes.id}
          value={shown}
          onClick={({ currentTarget }) => "showPicker" in currentTarget && currentTarget.showPicker()}
          onInput={({ currentTarget }) => onPick(currentTarget.value)}
        />
      </div>
    </Labelled>
  );
}

/** iOS picks today as its picker opens. So where that would replace what the host has, it is only offered. */
export function DateInput(props: ControlProps) {
  const typed = asText(props.value);
  const shown = /^\d{4}-\d\d-\d\d$/.test(typed) ? typed : "";
  const offeredOver = useSignal("");
  const onPick = (picked: string) => {
    offeredOver.value = picked === today() && picked !== typed ? typed : "";
    if (!offeredOver.value && (picked || shown)) props.set(picked || null);
  };
  const isOffered = typed !== "" && offeredOver.value === typed;
  const date = new Date().toLocaleDateString(description.value.language, { dateStyle: "long" });
  return (
    <>
      <InputWithPicker
        {...props}
        type="date"
        labelKey="pick-date"
        pickerValue={isOffered ? today() : shown}
        onPick={onPick}
      />
      {isOffered && (
        <button type="button" class="link" onClick={() => props.set(today())}>
          {say("use-today", { date })}
        </button>
      )}
    </>
  );
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function ColourInput(props: ControlProps) {
  // The picker's own code needn't wait for Python, which would pull it back as it is dragged.
  const typed = asText(props.value);
  const shown = /^#[\da-f]{6}$/.test(typed) ? typed : (answer.value.swatches[props.field.id] ?? "");
  return <InputWithPicker {...props} type="color" labelKey="pick-colour" pickerValue={shown} onPick={props.set} />;
}
