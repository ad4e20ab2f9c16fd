// The foot of the form: the invitation and the rules to send, the party file, and starting again.
import { useEffect } from "preact/hooks";
import { description, say } from "../description";
import { urlOf } from "../downloads";
import { invitationEvent, invitationPicture } from "../invitation-files";
import { answer, calendarEvent, isKitOutOfDate, isListUnconfirmed } from "../kit-updates";
import { notice, openParty } from "../notices";
import { worksOffline } from "../offline";
import { oncePerClick, saveFile, shareOrSave } from "../kit-export";
import { draft, storageStatus } from "../party/state";
import { draftFromValues } from "../party/drafts";
import { ask, trouble } from "../python/client";
import { reasonFor, unlessRefused } from "../python/refusals";
import { StartAgain, SEND_AND_SAVE_ID } from "./StartAgain";
import { CopiedText, useCopier } from "./CopiedText";
import { handleDroppedFiles } from "./file-drops";
import { FileButton, useFileReader } from "./FileButton";

function buttonAction(action: () => Promise<void>): () => Promise<void> {
  return oncePerClick(() =>
    action().catch((failure: unknown) => void (notice.value = { text: reasonFor(failure), isBad: true })),
  );
}

const SENDERS = {
  "send-picture": buttonAction(() => invitationPicture().then(shareOrSave)),
  "send-event": buttonAction(() => invitationEvent().then(shareOrSave)),
};

const savePartyFile = buttonAction(async () => {
  const { text, fileName, note } = unlessRefused(await ask("save", { draft: draft.value }));
  saveFile(new Blob([text], { type: "application/toml" }), fileName);
  notice.value = {
    text: `${say("save-asked", { name: fileName })} ${note} ${say("if-none-copy-link")}`,
    stays: note !== "",
  };
});

export function SendAndSave() {
  const copier = useCopier();
  const reader = useFileReader(description.value.limits.kitBytes, async ({ id, name }, isLatest) => {
    const { values, rows, problems } = await ask("open", { id, language: description.value.language });
    if (!values) return problems;
    const warnings = problems.map(({ message, hint }) => `${message} ${hint}`);
    const news = () => [say("file-opened", { name }), ...warnings].join(" ");
    if (isLatest()) await openParty(draftFromValues(values, rows), news, warnings.length > 0);
    return [];
  });
  useEffect(() => handleDroppedFiles("party", reader.read, SEND_AND_SAVE_ID));
  const copyText = (which: "rules" | "invitation") => {
    const making = ask("text", { draft: draft.value, which }).then((reply) => unlessRefused(reply).text);
    copier.start(say(`text-${which}`), making);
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
        {Object.entries(SENDERS).map(([words, run]) => (
          <button key={words} type="button" class="button" disabled={!canCopy.invitation} onClick={() => void run()}>
            {say(words)}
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
