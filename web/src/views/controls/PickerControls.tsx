// Text boxes with the browser's own date or colour picker beside them.
import { useSignal } from "@preact/signals";
import { description, say } from "../../description";
import { answer } from "../../kit-updates";
import type { PageWord } from "../../python/protocol";
import { asText, Labelled, type ControlProps } from "./common";
import { Input } from "./TextControls";

interface InputWithPickerProps extends ControlProps {
  type: "date" | "color";
  labelKey: PageWord;
  pickerValue: string;
  onPick: (picked: string) => void;
}

/** A labelled text box, and beside it the browser's picker of that `type`, which shows `pickerValue`. */
function InputWithPicker(props: InputWithPickerProps) {
  const { field, attributes, type, labelKey, pickerValue, onPick } = props;
  return (
    <Labelled field={field}>
      <div class="joined">
        <Input {...props} />
        <input
          type={type}
          aria-label={say(labelKey)}
          aria-controls={attributes.id}
          value={pickerValue}
          onClick={({ currentTarget }) => "showPicker" in currentTarget && currentTarget.showPicker()}
          onInput={({ currentTarget }) => onPick(currentTarget.value)}
        />
      </div>
    </Labelled>
  );
}

/**
 * A text box for a date, with a date picker. iOS picks today as soon as its picker opens. So if picking today would
 * replace a date that the host has, a link offers it instead.
 */
export function DateInput(props: ControlProps) {
  const typed = asText(props.value);
  const pickerValue = /^\d{4}-\d\d-\d\d$/.test(typed) ? typed : "";
  const textKeptOverToday = useSignal("");
  const onPick = (picked: string) => {
    const wouldReplaceWithToday = picked === today() && typed !== "" && picked !== typed;
    textKeptOverToday.value = wouldReplaceWithToday ? typed : "";
    if (wouldReplaceWithToday) return;
    // Clearing the picker clears only a date that it was showing, and not other text.
    if (picked || pickerValue) props.set(picked || null);
  };
  const isOffered = typed !== "" && textKeptOverToday.value === typed;
  const date = new Date().toLocaleDateString(description.value.language, { dateStyle: "long" });
  return (
    <>
      <InputWithPicker
        {...props}
        type="date"
        labelKey="pick-date"
        pickerValue={isOffered ? today() : pickerValue}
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

/** Returns today's date in the device's time zone, as YYYY-MM-DD. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A text box for a colour's name or code, with a colour picker that shows that colour. */
export function ColourInput(props: ControlProps) {
  // A hex code is shown without waiting for Python, whose late answers would pull the picker back as it is dragged.
  const typed = asText(props.value);
  const pickerValue = /^#[\da-f]{6}$/.test(typed) ? typed : (answer.value.swatches[props.field.id] ?? "");
  return (
    <InputWithPicker {...props} type="color" labelKey="pick-colour" pickerValue={pickerValue} onPick={props.set} />
  );
}
