// The props that every field's control takes, and the label and hint that most controls have.
import type { ComponentChildren } from "preact";
import type { Field, Option, Value } from "../../python/protocol";
import { controlId } from "../navigation";

export interface ControlProps {
  field: Field;
  /** The value that the host set, or else the usual one. */
  value: Value | undefined;
  /** The value that the field has when the host sets none. */
  usual: Value | undefined;
  options: Option[];
  /** Sets the field's value, or unsets it with null. */
  set: (value: Value | null) => void;
  /** The HTML attributes that connect the control to its label, hint and problems. */
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

/** Returns a field's value if it is text, and otherwise "". */
export function asText(value: Value | undefined): string {
  return typeof value === "string" ? value : "";
}

/** A field's line of help, or nothing if it has none. */
export function Hint({ field }: { field: Field }) {
  return field.hint ? (
    <p id={`${controlId(field.id)}-hint`} class="hint">
      {field.hint}
    </p>
  ) : null;
}

/** A field's label and hint, followed by its control, which is `children`. */
export function Labelled({ field, children }: { field: Field; children: ComponentChildren }) {
  return (
    <>
      <label for={controlId(field.id)}>{field.label}</label>
      <Hint field={field} />
      {children}
    </>
  );
}
