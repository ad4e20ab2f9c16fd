// A section of the form, and the folds within it.
import { useEffect, useRef } from "preact/hooks";
import { findField, say } from "../description";
import { answer, isListUnconfirmed } from "../kit-updates";
import { GUEST_LIST } from "../party/drafts";
import { draft, showInvitation } from "../party/state";
import type { Fold, Section } from "../python/protocol";
import { Estimate } from "./Estimate";
import { FieldControl, FieldWithProblems, isFieldShown } from "./Field";
import { goTo } from "./navigation";
import { FieldProblems, problemsOf } from "./Problems";

/** One section of the form: its heading, its rows of fields, perhaps the estimate, and its collapsible folds. */
export function FormSection({ section }: { section: Section }) {
  return (
    <section>
      <h2>{section.heading}</h2>
      {section.rows
        .filter((ids) => ids.some(isFieldShown))
        .map((ids) => (
          <div key={ids.join()}>
            {isChart(ids) && <h3>{say("your-chart")}</h3>}
            <div class={isChart(ids) ? "chart" : "row"}>
              {ids.map((id) => (
                <FieldControl key={id} id={id} />
              ))}
            </div>
            {ids.map((id) => (
              <FieldProblems key={id} field={id} />
            ))}
          </div>
        ))}
      {section.hasEstimate && <Estimate />}
      {section.folds.map((fold) => (
        <FoldedFields key={fold.name} fold={fold} />
      ))}
    </section>
  );
}

/** Returns whether these fields are all faces of a die, and so make up a dice game's chart. */
function isChart(ids: string[]): boolean {
  return ids.every((id) => findField(id)?.control === "face");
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
  return (
    <details ref={details} class={serious[0]?.level}>
      <summary>
        <span>{fold.label}</span> <small>{answer.value.summaries[fold.name]}</small>
      </summary>
      {fold.name === "invitation" && <InvitationSwitch />}
      {fold.fields.map((id) => (
        <FieldWithProblems key={id} id={id} />
      ))}
    </details>
  );
}

/**
 * The button that switches the preview between the kit and the invitation. The usual kit has no invitation, so without
 * it the invitation's fields would seem to do nothing.
 */
function InvitationSwitch() {
  const isShown = draft.value.showsInvitation ?? false;
  const toggle = () => {
    showInvitation(!isShown);
    const isPreviewBelow = (document.getElementById("kit")?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    if (isPreviewBelow && !isShown) goTo("kit");
  };
  return (
    <button type="button" class="button offer" onClick={toggle}>
      {say(isShown ? "back-to-kit" : "show-invitation")}
    </button>
  );
}
