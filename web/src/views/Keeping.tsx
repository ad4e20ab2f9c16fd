// The foot of the form: the invitation and the rules to send, the party file, and starting again.
import { useEffect } from "preact/hooks";
import { description, say } from "../description";
import { addressOf } from "../downloads";
import { invitationEvent, invitationPicture } from "../invitation";
import { answer, calendarEvent, isOutOfDate, isUnconfirmed } from "../kit";
import { notice, openParty } from "../notices";
import { worksOffline } from "../offline";
import { once, saveFile, send } from "../outlets";
import { draft, keeping } from "../party/draft";
import { draftOf } from "../party/drafts";
import { ask, trouble } from "../python/client";
import { reasonFor, unlessRefused } from "../python/refusals";
import { Clearing, KEEPING } from "./Clearing";
import { Copied, useCopier } from "./Copied";
import { takeDropped } from "./dropping";
import { FileButton, useReader } from "./reading";

function orSayWhy(action: () => Promise<void>): () => Promise<void> {
  return once(() =>
    action().catch((failure: unknown) => void (notice.value = { text: reasonFor(failure), isBad: true })),
  );
}

const SENDERS = {
  "send-picture": orSayWhy(() => invitationPicture().then(send)),
  "send-event": orSayWhy(() => invitationEvent().then(send)),
};

const save = orSayWhy(async () => {
  const { text, fileName, note } = unlessRefused(await ask("save", { draft: draft.value }));
  saveFile(new Blob([text], { type: "application/toml" }), fileName);
  notice.value = {
    text: `${say("save-asked", { name: fileName })} ${note} ${say("if-none-copy-link")}`,
    stays: note !== "",
  };
});

export function Keeping() {
  const copier = useCopier();
  const reader = useReader(description.value.limits.kitBytes, async ({ id, name }, isLatest) => {
    const { values, rows, problems } = await ask("open", { id, language: description.value.language });
    if (!values) return problems;
    const warnings = problems.map(({ message, hint }) => `${message} ${hint}`);
    const news = () => [say("file-opened", { name }), ...warnings].join(" ");
    if (isLatest()) await openParty(draftOf(values, rows), news, warnings.length > 0);
    return [];
  });
  useEffect(() => takeDropped("party", reader.read, KEEPING));
  const copyText = (which: "rules" | "invitation") => {
    const making = ask("text", { draft: draft.value, which }).then((reply) => unlessRefused(reply).text);
    copier.start(say(`text-${which}`), making);
  };
  const canCopy = {
    rules: !isOutOfDate.value,
    invitation: !isOutOfDate.value || (answer.value.canInvite && !trouble.value),
  };
  return (
    <section id={KEEPING} tabIndex={-1} class="keeping">
      <h2>{say("keep")}</h2>
      <div class="buttons">
        {(["invitation", "rules"] as const).map((which) => (
          <button key={which} type="button" class="button" disabled={!canCopy[which]} onClick={() => copyText(which)}>
            {say(`copy-${which}`)}
          </button>
        ))}
      </div>
      <Copied copier={copier} rows={9} />
      {calendarEvent.value && <p class="calendar-event">{say("event-is", { when: calendarEvent.value })}</p>}
      <div class="buttons">
        {Object.entries(SENDERS).map(([words, run]) => (
          <button key={words} type="button" class="button" disabled={!canCopy.invitation} onClick={() => void run()}>
            {say(words)}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button" disabled={isUnconfirmed.value} onClick={() => void save()}>
          {say("save")}
        </button>
        <FileButton onFile={reader.read}>{say("open")}</FileButton>
      </div>
      {reader.status}
      <p class="hint">{say("opens-kits")}</p>
      <p class={keeping.value === "never" ? "problem warning" : "hint"}>{say(`kept-${keeping.value}`)}</p>
      {worksOffline.value && <p class="hint works-offline">{say("works-offline")}</p>}
      <Clearing />
      <p class="hint">
        {say("estimates")} {say("translations")} <a href={addressOf("licences.html")}>{say("licences")}</a>
      </p>
    </section>
  );
}
