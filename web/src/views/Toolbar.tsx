import { useSignal } from "@preact/signals";
import { fieldCalled, say } from "../description";
import { answer, isOutOfDate, isUnconfirmed } from "../kit";
import { offerUndo } from "../notices";
import { canShare, downloadKit, printKit, shareKit } from "../outlets";
import { grouped } from "../own-list";
import { change, draft, setParties, showInvitation } from "../party/draft";
import { isFile } from "../party/files";
import { linkTo } from "../party/link";
import { ask } from "../python/client";
import type { KitSummary } from "../python/protocol";
import { unlessRefused } from "../python/refusals";
import { hasGame, runGame } from "../running";
import { Copied, useCopier } from "./Copied";
import { goTo } from "./navigation";
import { PROPOSAL } from "./Proposal";

const SAFE_LINK = 2000; // characters

interface ToolbarProps {
  summary: KitSummary | undefined;
  /** On a phone the sheets lie below the form. */
  isInView: boolean;
}

export function Toolbar({ summary, isInView }: ToolbarProps) {
  const copier = useCopier();
  const asked = useSignal({ names: false, logo: false });
  const { values, rows } = grouped.value;
  const has = {
    names: rows.some(({ plays }) => plays),
    logo: Object.entries(values).some(([id, value]) => isFile(value) && fieldCalled(id)?.control === "file"),
  };
  const copyLink = (wanted: typeof asked.value) => {
    asked.value = wanted;
    const shared = ask("share", { draft: draft.value, names: wanted.names });
    copier.start(
      say("link"),
      shared.then((reply) => linkTo(unlessRefused(reply).values, wanted.logo)),
    );
  };
  const link = copier.state.value?.text ?? "";
  const [target, targetsLabel] = isUnconfirmed.value
    ? [PROPOSAL, say("proposal")]
    : isInView
      ? ["party", say("back-to-party")]
      : ["kit", isOutOfDate.value ? say("see-why") : (summary?.see ?? say("see-sheets"))];
  return (
    <div class="toolbar">
      <p class="count">
        {!isOutOfDate.value && (
          <>
            <b>{summary?.count}</b> {summary?.steps && `· ${summary.steps}`}{" "}
          </>
        )}
        <WayToWholeKit />
      </p>
      <button
        type="button"
        class="button"
        disabled={isUnconfirmed.value}
        onClick={() => copyLink({ names: false, logo: false })}
      >
        {say("copy-link")}
      </button>
      {(hasGame.value || answer.value.hasBoard) && (
        <Outlet id="run-game" words="run-game" use={runGame} needsKit={!hasGame.value} />
      )}
      <Outlet words="print" use={printKit} />
      <div class="dock">
        <button type="button" class="button see" onClick={() => goTo(target)}>
          {targetsLabel}
        </button>
        {canShare() && <Outlet words="share" use={shareKit} />}
        <Outlet words="download" use={downloadKit} isMain />
      </div>
      <Copied copier={copier} rows={2}>
        {link && <p class="hint">{say(link.length > SAFE_LINK ? "link-is-long" : "link-holds")}</p>}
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
      </Copied>
    </div>
  );
}

interface OutletProps {
  words: string;
  use: () => Promise<void>;
  id?: string;
  isMain?: boolean;
  needsKit?: boolean;
}

function Outlet({ words, use, id, isMain, needsKit = true }: OutletProps) {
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
      disabled={needsKit && isOutOfDate.value}
      aria-busy={isWaiting.value}
      onClick={onClick}
    >
      {say(words)}
    </button>
  );
}

function WayToWholeKit() {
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
    change(wholeKit.change);
    offerUndo(say("applied", { change: wholeKit.label }), () => setParties(before));
  };
  return (
    <button type="button" class="link" onClick={untickAll}>
      {wholeKit.label}
    </button>
  );
}
