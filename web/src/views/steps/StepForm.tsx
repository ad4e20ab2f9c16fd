// The half of a step that asks its questions.
import type { ComponentChildren } from "preact";
import { description, say } from "../../description";
import { DEFAULT_LANGUAGE } from "../../language";
import { sections } from "../../sections";
import { step } from "../../steps";
import { FormSection } from "../FormSection";
import { FieldProblems } from "../Problems";

export const STEP_TITLE_ID = "step-title";

interface StepFormProps {
  title?: string;
  /** The sentence under the step's title. */
  lead: string;
  /** What stands beside the title on a phone. */
  picture: ComponentChildren;
  /** What follows the questions. */
  children: ComponentChildren;
}

/** The current step's title, and the sections of the form that belong to it. */
export function StepForm({ title = say(`title-${step.value}`), lead, picture, children }: StepFormProps) {
  const { inHeader, language } = description.value;
  return (
    <form id="party" tabIndex={-1} aria-label={say("your-party")} onSubmit={(event) => event.preventDefault()}>
      <div class="intro">
        <div>
          <h1 id={STEP_TITLE_ID} tabIndex={-1}>
            {title}
          </h1>
          <p>{lead}</p>
        </div>
        {picture}
      </div>
      <FieldProblems field={inHeader} />
      {sections.value
        .filter(({ steps }) => steps.includes(step.value))
        .map((section) => (
          <FormSection key={section.name} section={section} />
        ))}
      {children}
      {language !== DEFAULT_LANGUAGE && <p class="hint translated">{say("translations")}</p>}
    </form>
  );
}
