// A section of the form, and the folds within it.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { findField, say } from "../description";
import { answer, currentField, isListUnconfirmed } from "../kit-updates";
import { GUEST_LIST, TWISTS } from "../party/drafts";
import { hasDraw } from "../party/games";
import { draft } from "../party/state";
import type { Fold, Section } from "../python/protocol";
import { step } from "../steps";
import { twistsSetting } from "../twists";
import { GiftSourceMenu } from "./controls/TwistControls";
import { DrawPanel } from "./draw-part";
import { Estimate } from "./Estimate";
import { FieldControl, FieldWithProblems, isFieldShown } from "./Field";
import { FieldProblems, problemsOf } from "./Problems";

/** The names of the folds that were open when the host left their step. */
const foldsLeftOpen = new Set<string>();

/** One section of the form: its heading, its rows of fields, perhaps the estimate, and its collapsible folds. */
export function FormSection({ section }: { section: Section }) {
  // A section that Play borrows from another step asks its question in the words of the night.
  const isBorrowed = section.steps[0] !== step.value;
  const isDrawn = hasDraw(draft.value.values);
  return (
    <section>
      <h2>{isBorrowed && !isDrawn ? say("who-is-here") : section.heading}</h2>
      {isBorrowed && <p class="hint">{say("same-players")}</p>}
      {section.rows.map((ids) => (
        <FieldRow key={ids.join()} ids={ids} />
      ))}
      {section.hasGiftSource && <GiftSourceMenu />}
      {section.hasEstimate && <Estimate />}
      {section.folds
        .filter(({ fields }) => fields.some(isFieldShown))
        .map((fold) => (
          <FoldedFields key={fold.name} fold={fold} />
        ))}
      {isBorrowed && !isDrawn && <Estimate />}
      {section.hasDraw && isDrawn && <DrawPanel />}
    </section>
  );
}

/** Some fields side by side, with their problems under them. The faces of a die make up a dice game's chart. */
function FieldRow({ ids }: { ids: string[] }) {
  const isChart = ids.every((id) => findField(id)?.control === "face");
  return (
    <div>
      {isChart && ids.some(isFieldShown) && <h3>{say("your-chart")}</h3>}
      <div class={isChart ? "chart" : "row"}>
        {ids.map((id) => (
          <FieldControl key={id} id={id} />
        ))}
      </div>
      {ids.map((id) => (
        <FieldProblems key={id} field={id} />
      ))}
    </div>
  );
}

/** A collapsible group of fields. It opens by itself for each new error, warning or proposal, so none is hidden. */
function FoldedFields({ fold }: { fold: Fold }) {
  const details = useRef<HTMLDetailsElement>(null);
  const serious = fold.fields.flatMap(problemsOf).filter(({ level }) => level !== "advice");
  const needingAttention = serious.map(({ field }) => field);
  if (isListUnconfirmed.value && fold.fields.includes(GUEST_LIST)) needingAttention.push(GUEST_LIST);
  useEffect(() => {
    if (needingAttention.length) details.current?.setAttribute("open", "");
  }, [needingAttention.join()]);
  useLayoutEffect(() => {
    const element = details.current;
    element?.toggleAttribute("open", foldsLeftOpen.has(fold.name));
    return () => {
      if (element?.open) foldsLeftOpen.add(fold.name);
      else foldsLeftOpen.delete(fold.name);
    };
  }, [fold.name]);
  return (
    <details ref={details} class={serious[0]?.level}>
      <summary>
        <span>{fold.label}</span> <small>{summaryOf(fold)}</small>
      </summary>
      {fold.fields.map((id) => (
        <FieldWithProblems key={id} id={id} />
      ))}
    </details>
  );
}

/** Returns a few words on what a fold holds: the twists that set its fields, and what the host has filled in there. */
function summaryOf({ name, fields }: Fold): string {
  const twists = fields
    .flatMap((id) => findField(id) ?? [])
    .flatMap((field) => twistsSetting(field, draft.value.values));
  const labels = (currentField(TWISTS)?.options ?? [])
    .filter(({ value }) => twists.includes(value))
    .map(({ label }) => label);
  return [...labels, answer.value.summaries[name]].filter(Boolean).join(", ");
}
