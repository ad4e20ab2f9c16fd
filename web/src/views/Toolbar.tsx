// The buttons above the preview, which on a phone are partly in a bar at the foot of the screen.
import { useSignal } from "@preact/signals";
import { hasGame, runGame } from "../board-loader";
import { findField, say } from "../description";
import { canSharePdf, downloadKit, printKit, shareKit } from "../kit-export";
import { answer, isKitOutOfDate, isListUnconfirmed } from "../kit-updates";
import { offerUndo } from "../notices";
import { draftWithHouseholds } from "../own-list";
import { isFile } from "../party/files";
import { makeLink } from "../party/link";
import { changeValues, draft, setParties, showInvitation } from "../party/state";
import { ask } from "../python/client";
import type { KitSummary, PageWord } from "../python/protocol";
import { unlessRefused } from "../python/refusals";
import { CopiedText, useCopier } from "./CopiedText";
import { goTo } from "./navigation";
import { PROPOSAL_ID } from "./Proposal";

const SAFE_LINK_CHARACTERS = 2000; // Some apps cut a longer link short.

interface ToolbarProps {
  summary: KitSummary | undefined;
  /** Whether the preview is on screen. On a phone it lies below the form. */
  isInView: boolean;
}

/** The count of sheets, and the buttons to copy a link, run the game, and print, share or download the kit. */
export function Toolbar({ summary, isInView }: ToolbarProps) {
  const copier = useCopier();
  const linkIncludes = useSignal({ names: false, logo: false });
  const { values, rows } = draftWithHouseholds.value;
  const partyHas = {
    names: rows.some(({ plays }) => plays),
    logo: Object.entries(values).some(([id, value]) => isFile(value) && findField(id)?.control === "file"),
  };
  const copyLink = (wanted: typeof linkIncludes.value) => {
    linkIncludes.value = wanted;
    const shared = ask("share", { draft: draft.value, names: wanted.names });
    copier.start(
      say("link"),
      shared.then((reply) => makeLink(unlessRefused(reply).values, wanted.logo)),
    );
  };
  const link = copier.state.value?.text ?? "";
  const jump = jumpButton(summary, isInView);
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
        <button type="button" class="button see" onClick={() => goTo(jump.targetId)}>
          {jump.label}
        </button>
        {canSharePdf() && <ActionButton labelKey="share" action={shareKit} />}
        <ActionButton labelKey="download" action={downloadKit} isMain />
      </div>
      <CopiedText copier={copier} rows={2}>
        {link && <p class="hint">{say(link.length > SAFE_LINK_CHARACTERS ? "link-is-long" : "link-holds")}</p>}
        {(["names", "logo"] as const).map(
          (part) =>
            partyHas[part] && (
              <label key={part} class="ticked">
                <input
                  type="checkbox"
                  checked={linkIncludes.value[part]}
                  onChange={({ currentTarget }) => copyLink({ ...linkIncludes.value, [part]: currentTarget.checked })}
                />
                {say(`with-${part}`)}
              </label>
            ),
        )}
      </CopiedText>
    </div>
  );
}

/**
 * Returns the label of the button that scrolls a phone's screen, and the id of the element that it goes to: an
 * unconfirmed list if there is one, and otherwise whichever of the form and the preview is out of view.
 */
function jumpButton(summary: KitSummary | undefined, isPreviewInView: boolean): { targetId: string; label: string } {
  if (isListUnconfirmed.value) return { targetId: PROPOSAL_ID, label: say("proposal") };
  if (isPreviewInView) return { targetId: "party", label: say("back-to-party") };
  if (isKitOutOfDate.value) return { targetId: "kit", label: say("see-why") };
  return { targetId: "kit", label: summary?.see ?? say("see-sheets") };
}

interface ActionButtonProps {
  labelKey: PageWord;
  action: () => Promise<void>;
  id?: string;
  isMain?: boolean;
  needsKit?: boolean;
}

/** A button that looks busy while its action runs. With `needsKit`, it is disabled while the party has no kit. */
function ActionButton({ labelKey, action, id, isMain, needsKit = true }: ActionButtonProps) {
  const isWaiting = useSignal(false);
  const onClick = () => {
    isWaiting.value = true;
    void action().finally(() => (isWaiting.value = false));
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
      {say(labelKey)}
    </button>
  );
}

/** A link back to the whole kit, shown while the preview has only the invitation or only some pieces. */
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
