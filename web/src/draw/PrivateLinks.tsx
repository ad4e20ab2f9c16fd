// The list of everyone's private links, with buttons to copy and share each.
import { useSignal, useSignalEffect } from "@preact/signals";
import { say } from "../description";
import { answer, isAnswered } from "../kit-updates";
import { draft } from "../party/state";
import { hasSameAnswers } from "../party-edits";
import { ask } from "../python/client";
import type { Draft, PersonsLink, PrivateLinks } from "../python/protocol";
import { reasonFor, unlessRefused } from "../python/refusals";
import { CopiedText, useCopier } from "../views/CopiedText";
import { LongList } from "../views/LongList";
import { noteProgress } from "./actions";

/**
 * A hook that returns the links for the party as it now stands, or a sentence that says why there are none yet. They
 * are made ahead of any tap, since a browser opens a share sheet only straight after one.
 */
function usePrivateLinks(): PrivateLinks | string {
  const made = useSignal<{ party: Draft; result: PrivateLinks | string } | null>(null);
  useSignalEffect(() => {
    const [party, last] = [draft.value, made.peek()];
    if (!isAnswered.value || (last && typeof last.result !== "string" && hasSameAnswers(last.party, party))) return;
    void ask("private_links", { draft: party })
      .then(unlessRefused<PrivateLinks>)
      .catch(reasonFor)
      .then((result) => (made.value = { party, result }));
  });
  return made.value && hasSameAnswers(made.value.party, draft.value) ? made.value.result : say("updating");
}

/** A row for each person's link, which is marked once the host has copied or shared it. */
export function PrivateLinkList() {
  const all = usePrivateLinks();
  const copier = useCopier();
  const lastCopied = useSignal("");
  if (typeof all === "string") return <p class="hint">{all}</p>;
  const sentNames = () => {
    const sent = draft.value.draw?.sent;
    return sent?.digest === all.digest ? sent.names : [];
  };
  const noteSent = (name: string) => {
    noteProgress({ sent: { digest: all.digest, names: [...new Set([...sentNames(), name])] } });
  };
  const copy = async ({ name, link }: PersonsLink) => {
    lastCopied.value = name;
    await copier.start(say("link-for", { name }), Promise.resolve(link));
    if (copier.state.value?.message === say("copied")) noteSent(name);
  };
  const share = async (own: PersonsLink) => {
    try {
      await navigator.share({ text: say("link-message", { name: own.name }), url: own.link });
      noteSent(own.name);
    } catch (failure) {
      if ((failure as DOMException).name !== "AbortError") await copy(own);
    }
  };
  const sent = new Set(sentNames());
  return (
    <>
      <p class="hint">{say("way-links-caution")}</p>
      {answer.value.isSitePrivate && <p class="problem warning">{say("link-is-local")}</p>}
      {draft.value.draw?.sent && !sent.size && <p class="problem warning">{say("links-changed")}</p>}
      <LongList
        items={all.links}
        keyOf={({ name }) => name}
        wordsOf={({ name }) => name}
        searchLabel={say("find-person")}
      >
        {(own) => (
          <li key={own.name} class="private-link">
            <span>
              <bdi>{own.name}</bdi> {sent.has(own.name) && <small class="done">{say("link-done")}</small>}
            </span>
            <button
              type="button"
              class="button"
              aria-label={say("copy-link-for", { name: own.name })}
              onClick={() => void copy(own)}
            >
              {say("copy")}
            </button>
            {"share" in navigator && (
              <button
                type="button"
                class="button"
                aria-label={say("share-link-for", { name: own.name })}
                onClick={() => void share(own)}
              >
                {say("share")}
              </button>
            )}
            {lastCopied.value === own.name && <CopiedText copier={copier} rows={1} />}
          </li>
        )}
      </LongList>
    </>
  );
}
