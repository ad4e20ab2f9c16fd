// The Print step: who plays, for how long, which game and how it looks, beside the kit.
import { description, say } from "../../description";
import { canSharePdf, downloadKit, printKit, shareKit } from "../../kit-export";
import { answer, isKitOutOfDate, kit } from "../../kit-updates";
import { offerUndo } from "../../notices";
import { hasDraw } from "../../party/games";
import { changeValues, draft, isUntouched, setParties } from "../../party/state";
import { ActionButton } from "../ActionButton";
import { SlipsBanner } from "../draw-part";
import { JumpButton } from "../JumpButton";
import { StepLink } from "../Masthead";
import { Desk, FirstSheet, ResultPane } from "../Preview";
import { PreviewStatus } from "../PreviewStatus";
import { StepForm } from "./StepForm";

/** The questions about the kit, and the kit with its buttons to print, share and download it. */
export function Print() {
  const summary = kit.value?.summary ?? (isUntouched.value ? description.value.opening.summary : undefined);
  return (
    <>
      <StepForm lead={say("lead-print")} picture={<FirstSheet />}>
        <p class="elsewhere">
          <StepLink to="invite">{say("occasion-is-on-invite")}</StepLink>
        </p>
      </StepForm>
      <ResultPane label={say("your-kit")}>
        <div class="toolbar">
          <div class="count">
            <h2>{say("your-kit")}</h2>
            {!isKitOutOfDate.value && (
              <>
                <b>{summary?.count}</b> {summary?.steps && `· ${summary.steps}`}{" "}
              </>
            )}
            <BackToWholeKit />
          </div>
          <ActionButton labelKey="print" icon="print" action={printKit} />
          <div class="dock">
            <JumpButton label={summary?.see ?? say("see-sheets")} />
            {canSharePdf() && <ActionButton labelKey="share" action={shareKit} />}
            <ActionButton labelKey="download" action={downloadKit} isMain />
          </div>
        </div>
        <PreviewStatus />
        {hasDraw(draft.value.values) && <SlipsBanner />}
        <Desk hasThumbnails />
      </ResultPane>
    </>
  );
}

/** A link back to the whole kit, shown while only some pieces are ticked. */
function BackToWholeKit() {
  const before = draft.value;
  const { wholeKit } = answer.value;
  if (!wholeKit) return null;
  const untickAll = () => {
    changeValues(wholeKit.change);
    offerUndo(say("applied", { change: wholeKit.label }), () => setParties(before));
  };
  return (
    <button type="button" class="link" onClick={untickAll}>
      {wholeKit.label}
    </button>
  );
}
