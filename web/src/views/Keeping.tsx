// The foot of every step: a co-host's link, the party file, starting again, and the small print.
import { useLayoutEffect } from "preact/hooks";
import { description, say } from "../description";
import { notice, openParty } from "../notices";
import { worksOffline } from "../offline";
import { draftFromValues, hasProposal } from "../party/drafts";
import { draft, storageStatus } from "../party/state";
import { ask } from "../python/client";
import { unlessRefused } from "../python/refusals";
import { ifNoDownloadKey } from "../file-export";
import { saveFile } from "../save-file";
import { urlOf } from "../site-files";
import { reportingFailure } from "./ActionButton";
import { CoHostLink } from "./CoHostLink";
import { drawPart, loadDrawPart } from "./draw-part";
import { handleDroppedFiles } from "./file-drops";
import { FileButton, useFileReader } from "./FileButton";
import { KEEPING_ID, StartAgain } from "./StartAgain";

/** Saves the current party to the browser's downloads, as a TOML party file. */
const savePartyFile = reportingFailure(async () => {
  const { text, fileName, note } = unlessRefused(await ask("save", { draft: draft.value }));
  saveFile(new Blob([text], { type: "application/toml" }), fileName);
  notice.value = {
    text: `${say("save-asked", { name: fileName })} ${note} ${say(ifNoDownloadKey())}`,
    stays: note !== "",
  };
});

/** The ways to pass the party on, keep it or clear it, with a note on how it is stored. */
export function Keeping() {
  const reader = useFileReader(description.value.limits.kitBytes, async ({ id, name }, isLatest) => {
    const { values, rows, problems, isDraw } = await ask("open", { id, language: description.value.language });
    if (isDraw) return (await loadDrawPart()).openDrawFile({ id, name }, isLatest);
    if (!values) return problems;
    const warnings = problems.map(({ message, hint }) => `${message} ${hint}`);
    const makeNotice = () => [say("file-opened", { name }), ...warnings].join(" ");
    if (isLatest()) await openParty(draftFromValues(values, rows), makeNotice, warnings.length > 0);
    return [];
  });
  useLayoutEffect(() => handleDroppedFiles("party", reader.read, KEEPING_ID));
  const { OpenedDrawQuestion, SecretQuestion } = drawPart.value ?? {};
  return (
    <section id={KEEPING_ID} tabIndex={-1} class="keeping">
      <h2>{say("co-host")}</h2>
      <CoHostLink />
      <h2>{say("keep")}</h2>
      <p class={storageStatus.value === "never" ? "problem warning" : "hint"}>{say(`kept-${storageStatus.value}`)}</p>
      <div class="buttons">
        <button type="button" class="button" disabled={hasProposal(draft.value)} onClick={() => void savePartyFile()}>
          {say("save")}
        </button>
        <FileButton onFile={reader.read}>{say("open")}</FileButton>
      </div>
      {reader.status}
      <p class="hint">{say("opens-kits")}</p>
      {OpenedDrawQuestion && <OpenedDrawQuestion />}
      {SecretQuestion && <SecretQuestion />}
      <StartAgain />
      <SmallPrint />
    </section>
  );
}

/** What printkit is, what to know about it, and the link to the licences. */
function SmallPrint() {
  return (
    <div class="small-print">
      <p class="hint">{say("tagline")}</p>
      {worksOffline.value && <p class="hint works-offline">{say("works-offline")}</p>}
      <p class="hint">
        {say("estimates")} {say("translations")}
      </p>
      <p class="links">
        <a class="link" href={urlOf(`licences-${description.value.language}.html`)}>
          {say("licences")}
        </a>
      </p>
    </div>
  );
}
