// The foot of the form: words to paste into a message, the party file, and starting again.
import { useEffect } from "preact/hooks";
import { description, say } from "../description";
import { addressOf } from "../downloads";
import { isOutOfDate, isUnconfirmed } from "../kit";
import { notice, offerUndo, openParty } from "../notices";
import { saveFile } from "../outlets";
import { draft, earlier, goBack, isKept, setParties } from "../party/draft";
import { draftOf } from "../party/drafts";
import { ask } from "../python/client";
import { Copied, reasonFor, unlessRefused, useCopier } from "./Copied";
import { takeDropped } from "./dropping";
import { forgetFixes } from "./Fixes";
import { goTo } from "./navigation";
import { FileButton, useReader } from "./reading";

const KEEPING = "keeping";

async function save(): Promise<void> {
  try {
    const { text, fileName, note } = unlessRefused(await ask("save", { draft: draft.value }));
    saveFile(new Blob([text], { type: "application/toml" }), fileName);
    notice.value = { text: `${say("saved", { name: fileName })} ${note}`, stays: note !== "" };
  } catch (failure) {
    notice.value = { text: reasonFor(failure), isBad: true };
  }
}

function startAgain(): void {
  const parties = [draft.value, earlier.value] as const;
  forgetFixes();
  setParties(draftOf({}), []);
  history.replaceState(null, "", location.pathname + location.search);
  offerUndo(say("cleared"), () => setParties(...parties));
  goTo("party");
}

export function Keeping() {
  const copier = useCopier();
  const reader = useReader(description.value.limits.partyFileBytes, async ({ id, name }, isLatest) => {
    const { values, problems } = await ask("open", { id, language: description.value.language });
    if (!values) return problems;
    const warnings = problems.map(({ message, hint }) => `${message} ${hint}`);
    const news = () => [say("file-opened", { name }), ...warnings].join(" ");
    if (isLatest()) await openParty(values, news, warnings.length > 0);
    return [];
  });
  useEffect(() => takeDropped("party", reader.read, KEEPING));
  const copyText = (which: "rules" | "invitation") => {
    const making = ask("text", { draft: draft.value, which }).then((reply) => unlessRefused(reply).text);
    copier.start(say(`text-${which}`), making);
  };
  return (
    <section id={KEEPING} tabIndex={-1} class="keeping">
      <h2>{say("keep")}</h2>
      <div class="buttons">
        {(["invitation", "rules"] as const).map((which) => (
          <button key={which} type="button" class="button" disabled={isOutOfDate.value} onClick={() => copyText(which)}>
            {say(`copy-${which}`)}
          </button>
        ))}
      </div>
      <Copied copier={copier} rows={9} />
      <div class="buttons">
        <button type="button" class="button" disabled={isUnconfirmed.value} onClick={() => void save()}>
          {say("save")}
        </button>
        <FileButton onFile={reader.read}>{say("open")}</FileButton>
      </div>
      {reader.status}
      <p class={isKept.value ? "hint" : "problem warning"}>{say(isKept.value ? "kept" : "not-kept")}</p>
      <p class="links">
        <button type="button" class="link" onClick={startAgain}>
          {say("start-again")}
        </button>
        {earlier.value.length > 0 && (
          <button type="button" class="link" onClick={goBack}>
            {say("earlier-party")}
          </button>
        )}
      </p>
      <p class="hint">
        {say("estimates")} {say("translations")} <a href={addressOf("licences.html")}>{say("licences")}</a>
      </p>
    </section>
  );
}
