// Text boxes with the browser's own date or colour picker beside them.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { description, say } from "../../description";
import { answer } from "../../kit-updates";
import { asText, Labelled, type ControlProps } from "./common";
import { Input } from "./TextControls";

/** A labelled text box, with the controls that open the browser's own picker at its end. */
function InputWithPicker({ children, ...props }: ControlProps & { children: ComponentChildren }) {
  return (
    <Labelled field={props.field}>
      <div class="joined">
        <Input {...props} />
        {children}
      </div>
    </Labelled>
  );
}

/**
 * The icon that opens the browser's date picker on `value`, for the text box with the id `controls`.
 *
 * A date input has a Tab stop for each of its parts, so the keyboard gets a button instead. The input lies over that
 * button, since iOS opens its picker only for a tap on the input itself.
 */
function DatePicker(props: { controls?: string; value: string; onPick: (picked: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const open = () => input.current?.showPicker();
  return (
    <>
      <button type="button" aria-label={say("pick-date")} aria-controls={props.controls} onClick={open} />
      <input
        ref={input}
        type="date"
        tabIndex={-1}
        aria-hidden="true"
        value={props.value}
        onClick={open}
        onInput={({ currentTarget }) => props.onPick(currentTarget.value)}
      />
    </>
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
      <InputWithPicker {...props}>
        <DatePicker controls={props.attributes.id} value={isOffered ? today() : pickerValue} onPick={onPick} />
      </InputWithPicker>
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
    <InputWithPicker {...props}>
      <input
        type="color"
        aria-label={say("pick-colour")}
        aria-controls={props.attributes.id}
        value={pickerValue}
        onInput={({ currentTarget }) => props.set(currentTarget.value)}
      />
    </InputWithPicker>
  );
}
