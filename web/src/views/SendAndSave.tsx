// The foot of the form: the invitation and the rules to send, the party file, and starting again.
import { useEffect } from "preact/hooks";
import { description, say } from "../description";
import { oncePerClick } from "../double-clicks";
import { saveFile, shareOrSave } from "../file-export";
import { invitationEvent, invitationPicture } from "../invitation-files";
import { answer, calendarEvent, isKitOutOfDate, isListUnconfirmed } from "../kit-updates";
import { notice, openParty } from "../notices";
import { worksOffline } from "../offline";
import { draftFromValues } from "../party/drafts";
import { draft, storageStatus } from "../party/state";
import { ask, trouble } from "../python/client";
import { reasonFor, unlessRefused } from "../python/refusals";
import { urlOf } from "../site-files";
import { CopiedText, useCopier } from "./CopiedText";
import { handleDroppedFiles } from "./file-drops";
import { FileButton, useFileReader } from "./FileButton";
import { SEND_AND_SAVE_ID, StartAgain } from "./StartAgain";

/** Wraps a button's action so that it runs once for each click, and shows a notice that says why if it fails. */
function buttonAction(action: () => Promise<void>): () => Promise<void> {
  const showFailure = (failure: unknown) => {
    notice.value = { text: reasonFor(failure), isBad: true };
  };
  return oncePerClick(() => action().catch(showFailure));
}

/** The buttons that send the invitation as a file. */
const SENDERS = [
  { labelKey: "send-picture", run: buttonAction(() => invitationPicture().then(shareOrSave)) },
  { labelKey: "send-event", run: buttonAction(() => invitationEvent().then(shareOrSave)) },
] as const;

/** Saves the current party to the browser's downloads, as a TOML party file. */
const savePartyFile = buttonAction(async () => {
  const { text, fileName, note } = unlessRefused(await ask("save", { draft: draft.value }));
  saveFile(new Blob([text], { type: "application/toml" }), fileName);
  notice.value = {
    text: `${say("save-asked", { name: fileName })} ${note} ${say("if-none-copy-link")}`,
    stays: note !== "",
  };
});

/**
 * The form's last section: buttons to copy or send the invitation and the rules, to save or open a party file and to
 * start again, with a note on how the party is stored.
 */
export function SendAndSave() {
  const copier = useCopier();
  const reader = useFileReader(description.value.limits.kitBytes, async ({ id, name }, isLatest) => {
    const { values, rows, problems } = await ask("open", { id, language: description.value.language });
    if (!values) return problems;
    const warnings = problems.map(({ message, hint }) => `${message} ${hint}`);
    const makeNotice = () => [say("file-opened", { name }), ...warnings].join(" ");
    if (isLatest()) await openParty(draftFromValues(values, rows), makeNotice, warnings.length > 0);
    return [];
  });
  useEffect(() => handleDroppedFiles("party", reader.read, SEND_AND_SAVE_ID));
  const copyText = (which: "rules" | "invitation") => {
    const pendingText = ask("text", { draft: draft.value, which }).then((reply) => unlessRefused(reply).text);
    copier.start(say(`text-${which}`), pendingText);
  };
  const canCopy = {
    rules: !isKitOutOfDate.value,
    invitation: !isKitOutOfDate.value || (answer.value.canInvite && !trouble.value),
  };
  return (
    <section id={SEND_AND_SAVE_ID} tabIndex={-1} class="keeping">
      <h2>{say("keep")}</h2>
      <div class="buttons">
        {(["invitation", "rules"] as const).map((which) => (
          <button key={which} type="button" class="button" disabled={!canCopy[which]} onClick={() => copyText(which)}>
            {say(`copy-${which}`)}
          </button>
        ))}
      </div>
      <CopiedText copier={copier} rows={9} />
      {calendarEvent.value && <p class="calendar-event">{say("event-is", { when: calendarEvent.value })}</p>}
      <div class="buttons">
        {SENDERS.map(({ labelKey, run }) => (
          <button key={labelKey} type="button" class="button" disabled={!canCopy.invitation} onClick={() => void run()}>
            {say(labelKey)}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button" disabled={isListUnconfirmed.value} onClick={() => void savePartyFile()}>
          {say("save")}
        </button>
        <FileButton onFile={reader.read}>{say("open")}</FileButton>
      </div>
      {reader.status}
      <p class="hint">{say("opens-kits")}</p>
      <p class={storageStatus.value === "never" ? "problem warning" : "hint"}>{say(`kept-${storageStatus.value}`)}</p>
      {worksOffline.value && <p class="hint works-offline">{say("works-offline")}</p>}
      <StartAgain />
      <p class="hint">
        {say("estimates")} {say("translations")} <a href={urlOf("licences.html")}>{say("licences")}</a>
      </p>
    </section>
  );
}
