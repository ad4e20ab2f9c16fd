// What every control is given, and the label and hint that most of them have.
import type { ComponentChildren } from "preact";
import type { Field, Option, Value } from "../../python/protocol";
import { controlId } from "../navigation";

export interface ControlProps {
  field: Field;
  /** The host's own, or else the usual one. */
  value: Value | undefined;
  usual: Value | undefined;
  options: Option[];
  set: (value: Value | null) => void;
  /** Ties the control to its label, hint and problems. */
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

export function asText(value: Value | undefined): string {
  return typeof value === "string" ? value : "";
}

export function Hint({ field }: { field: Field }) {
  return field.hint ? (
    <p id={`${controlId(field.id)}-hint`} class="hint">
      {field.hint}
    </p>
  ) : null;
}

export function Labelled({ field, children }: { field: Field; children: ComponentChildren }) {
  return (
    <>
      <label for={controlId(field.id)}>{field.label}</label>
      <Hint field={field} />
      {children}
    </>
  );
}
