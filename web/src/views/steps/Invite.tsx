// The Invite step: the occasion, beside the invitation and the ways to send it.
import { say } from "../../description";
import { shareOrSave } from "../../file-export";
import { invitationEvent, invitationPicture } from "../../invitation-files";
import { downloadKit, printKit } from "../../kit-export";
import { calendarEvent, isKitOutOfDate } from "../../kit-updates";
import { draft } from "../../party/state";
import { ask } from "../../python/client";
import { unlessRefused } from "../../python/refusals";
import { ActionButton, reportingFailure } from "../ActionButton";
import { CopiedText, useCopier } from "../CopiedText";
import { StepLink } from "../Masthead";
import { Desk, FirstSheet, ResultPane } from "../Preview";
import { PreviewStatus } from "../PreviewStatus";
import { GuestsLink } from "./GuestsLink";
import { StepForm } from "./StepForm";

const sendPicture = reportingFailure(() => invitationPicture().then(shareOrSave));
const sendEvent = reportingFailure(() => invitationEvent().then(shareOrSave));

/** The questions about the occasion, and the invitation with its link and its files. */
export function Invite() {
  return (
    <>
      <StepForm lead={say("lead-invite")} picture={<FirstSheet />}>
        <p class="elsewhere">
          <StepLink to="print">{say("look-is-on-print")}</StepLink>
        </p>
      </StepForm>
      <ResultPane label={say("your-invitation")}>
        <div class="invitation">
          <h2>{say("your-invitation")}</h2>
          <PreviewStatus />
          <Desk />
        </div>
        <div class="sending">
          <GuestsLink />
          <OtherWaysToSend />
        </div>
      </ResultPane>
    </>
  );
}

/** The buttons that give the invitation as a picture, text, a calendar event or a PDF, and the rules as text. */
function OtherWaysToSend() {
  const copier = useCopier();
  const copy = (which: "rules" | "invitation") => () => {
    const pendingText = ask("text", { draft: draft.value, which }).then((reply) => unlessRefused(reply).text);
    return copier.start(say(`text-${which}`), pendingText);
  };
  return (
    <div class="panel">
      <h2>{say("other-ways")}</h2>
      <div class="ways">
        <ActionButton labelKey="send-picture" icon="picture" action={sendPicture} />
        <ActionButton labelKey="send-event" icon="calendar" action={sendEvent} />
        <ActionButton labelKey="copy-invitation" icon="text" action={copy("invitation")} />
        <ActionButton labelKey="copy-rules" icon="list" action={copy("rules")} />
        <ActionButton labelKey="download" icon="download" action={downloadKit} />
        <ActionButton labelKey="print" icon="print" action={printKit} />
      </div>
      <CopiedText copier={copier} rows={9} />
      {calendarEvent.value && !isKitOutOfDate.value && (
        <p class="hint calendar-event">{say("event-is", { when: calendarEvent.value })}</p>
      )}
    </div>
  );
}
