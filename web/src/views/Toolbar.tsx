import { useSignal } from "@preact/signals";
import { findField, say } from "../description";
import { answer, isKitOutOfDate, isListUnconfirmed } from "../kit-updates";
import { offerUndo } from "../notices";
import { canSharePdf, downloadKit, printKit, shareKit } from "../kit-export";
import { draftWithHouseholds } from "../own-list";
import { changeValues, draft, setParties, showInvitation } from "../party/state";
import { isFile } from "../party/files";
import { makeLink } from "../party/link";
import { ask } from "../python/client";
import type { KitSummary } from "../python/protocol";
import { unlessRefused } from "../python/refusals";
import { hasGame, runGame } from "../board-loader";
import { CopiedText, useCopier } from "./CopiedText";
import { goTo } from "./navigation";
import { PROPOSAL_ID } from "./Proposal";

const SAFE_LINK_CHARACTERS = 2000; // characters

interface ToolbarProps {
  summary: KitSummary | undefined;
  /** On a phone the sheets lie below the form. */
  isInView: boolean;
}

export function Toolbar({ summary, isInView }: ToolbarProps) {
  const copier = useCopier();
  const asked = useSignal({ names: false, logo: false });
  const { values, rows } = draftWithHouseholds.value;
  const has = {
    names: rows.some(({ plays }) => plays),
    logo: Object.entries(values).some(([id, value]) => isFile(value) && findField(id)?.control === "file"),
  };
  const copyLink = (wanted: typeof asked.value) => {
    asked.value = wanted;
    const shared = ask("share", { draft: draft.value, names: wanted.names });
    copier.start(
      say("link"),
      shared.then((reply) => makeLink(unlessRefused(reply).values, wanted.logo)),
    );
  };
  const link = copier.state.value?.text ?? "";
  const [target, targetsLabel] = isListUnconfirmed.value
    ? [PROPOSAL_ID, say("proposal")]
    : isInView
      ? ["party", say("back-to-party")]
      : ["kit", isKitOutOfDate.value ? say("see-why") : (summary?.see ?? say("see-sheets"))];
  return (
    <div class="toolbar">
      <p class="count">
        {!isKitOutOfDate.value && (
          <>
            <b>{summary?.count}</b> {summary?.steps && `· ${summary.steps}`}{" "}
          </>
        )}
        <BackToWholeKit />
      </p>
      <button
        type="button"
        class="button"
        disabled={isListUnconfirmed.value}
        onClick={() => copyLink({ names: false, logo: false })}
      >
        {say("copy-link")}
      </button>
      {(hasGame.value || answer.value.hasBoard) && (
        <ActionButton id="run-game" labelKey="run-game" action={runGame} needsKit={!hasGame.value} />
      )}
      <ActionButton labelKey="print" action={printKit} />
      <div class="dock">
        <button type="button" class="button see" onClick={() => goTo(target)}>
          {targetsLabel}
        </button>
        {canSharePdf() && <ActionButton labelKey="share" action={shareKit} />}
        <ActionButton labelKey="download" action={downloadKit} isMain />
      </div>
      <CopiedText copier={copier} rows={2}>
        {link && <p class="hint">{say(link.length > SAFE_LINK_CHARACTERS ? "link-is-long" : "link-holds")}</p>}
        {(["names", "logo"] as const).map(
          (part) =>
            has[part] && (
              <label key={part} class="ticked">
                <input
                  type="checkbox"
                  checked={asked.value[part]}
                  onChange={({ currentTarget }) => copyLink({ ...asked.value, [part]: currentTarget.checked })}
                />
                {say(`with-${part}`)}
              </label>
            ),
        )}
      </CopiedText>
    </div>
  );
}

interface ActionButtonProps {
  labelKey: string;
  action: () => Promise<void>;
  id?: string;
  isMain?: boolean;
  needsKit?: boolean;
}

function ActionButton({ labelKey: words, action: use, id, isMain, needsKit = true }: ActionButtonProps) {
  const isWaiting = useSignal(false);
  const onClick = () => {
    isWaiting.value = true;
    void use().finally(() => (isWaiting.value = false));
  };
  return (
    <button
      type="button"
      id={id}
      class={isMain ? "button main" : "button"}
      disabled={needsKit && isKitOutOfDate.value}
      aria-busy={isWaiting.value}
      onClick={onClick}
    >
      {say(words)}
    </button>
  );
}

function BackToWholeKit() {
  const before = draft.value;
  const { wholeKit } = answer.value;
  if (before.showsInvitation) {
    return (
      <button type="button" class="link" onClick={() => showInvitation(false)}>
        {say("back-to-kit")}
      </button>
    );
  }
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
