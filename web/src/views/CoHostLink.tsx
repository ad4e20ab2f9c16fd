// The link that gives someone else their own copy of the party, to change or print.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { findField, say } from "../description";
import { settledDraft } from "../own-list";
import { hasGuestsNames, hasProposal, HOUSEHOLDS } from "../party/drafts";
import { isFile } from "../party/files";
import { hasDraw } from "../party/games";
import { makeLink } from "../party/link";
import { draft, earlierParties } from "../party/state";
import { ask } from "../python/client";
import { unlessRefused } from "../python/refusals";
import { CopiedText, useCopier } from "./CopiedText";

const SAFE_LINK_CHARACTERS = 2000; // Some apps cut a longer link short.
const NO_EXTRAS = { names: false, logo: false };

/** The button that copies a co-host's link, after ticks for whether it includes the names and the logo. */
export function CoHostLink() {
  const copier = useCopier();
  const includes = useSignal(NO_EXTRAS);
  const { values, rows } = settledDraft.value;
  const partyHas = {
    names: rows.some(({ plays }) => plays) || hasGuestsNames(values),
    logo: Object.entries(values).some(([id, value]) => isFile(value) && findField(id)?.control === "file"),
  };
  const settingsNamePeople =
    hasGuestsNames({ ...values, [HOUSEHOLDS]: [] }) || rows.some(({ plays, remote }) => plays && remote);
  // A tick is about these names, so it mustn't carry over to another party's.
  const earlier = earlierParties.value;
  useEffect(() => {
    includes.value = NO_EXTRAS;
  }, [includes, earlier, partyHas.names, partyHas.logo]);
  const copyLink = () => {
    const { names, logo } = includes.value;
    const link = ask("share", { draft: draft.value, names }).then((reply) =>
      makeLink(unlessRefused(reply).values, logo),
    );
    void copier.start(say("link"), link);
  };
  const include = (part: keyof typeof NO_EXTRAS, isIncluded: boolean) => {
    includes.value = { ...includes.value, [part]: isIncluded };
    if (copier.state.value) copyLink(); // The link that is showing would no longer match the ticks.
  };
  const isLong = (copier.state.value?.text.length ?? 0) > SAFE_LINK_CHARACTERS;
  return (
    <div class="co-host">
      <p id="link-holds" class="hint">
        {say("link-holds")} {hasDraw(values) && say("link-lacks-draw")}
      </p>
      {(["names", "logo"] as const)
        .filter((part) => partyHas[part])
        .map((part) => (
          <label key={part} class="ticked">
            <input
              type="checkbox"
              checked={includes.value[part]}
              onChange={({ currentTarget }) => include(part, currentTarget.checked)}
            />
            {say(`with-${part}`)}
          </label>
        ))}
      {settingsNamePeople && !includes.value.names && <p class="hint">{say("link-lacks-names")}</p>}
      <button
        type="button"
        class="button"
        aria-describedby="link-holds"
        disabled={hasProposal(draft.value)}
        onClick={copyLink}
      >
        {say("copy-link")}
      </button>
      <CopiedText copier={copier} rows={2}>
        {isLong && <p class="hint">{say("link-is-long")}</p>}
      </CopiedText>
    </div>
  );
}
