// The link that opens the invitation on a guest's own device, and the ways to send it.
import { useSignal, useSignalEffect } from "@preact/signals";
import { say } from "../../description";
import { answer, isAnswered, isKitOutOfDate, isWorking } from "../../kit-updates";
import { guestLink, isSentLinkOutdated, rememberSentLink, resendReminder } from "../../party/guest-link";
import { draft } from "../../party/state";
import type { Draft, GuestLink } from "../../python/protocol";
import { ActionButton } from "../ActionButton";
import { CopiedText, useCopier } from "../CopiedText";
import { Icon } from "../Icon";
import { JumpButton } from "../JumpButton";

/** The buttons that copy, share and open the guests' link, with what the host should know about it. */
export function GuestsLink() {
  const copier = useCopier();
  const ready = useReadyLink();
  const pendingLink = () => (ready ? Promise.resolve(ready) : guestLink());
  const copy = async () => {
    const pending = pendingLink();
    const address = pending.then(({ link }) => link);
    await copier.start(say("guests-link"), address);
    if (copier.state.value?.text) rememberSentLink(await pending);
  };
  const share = async () => {
    try {
      const shared = await pendingLink();
      await navigator.share({ url: shared.link });
      rememberSentLink(shared);
    } catch (failure) {
      // Unless the host closed the share sheet, copying either gives them the link or says why there is none.
      if ((failure as DOMException).name !== "AbortError") await copy();
    }
  };
  return (
    <div class="panel">
      <h2>{say("send-link")}</h2>
      <p class="hint">{say("guests-link-shows")}</p>
      <div class="dock">
        <JumpButton label={say("see-invitation")} />
        <ActionButton labelKey="copy-guests-link" action={copy} isMain />
        <div role="status" class="resend">
          {isSentLinkOutdated.value && <p class="problem warning">{resendReminder()}</p>}
        </div>
      </div>
      <CopiedText copier={copier} rows={2} />
      <div class="link-actions">
        {"share" in navigator && <ActionButton labelKey="share" icon="share" action={share} />}
        <a
          class={isKitOutOfDate.value ? "button unavailable" : "button"}
          role="link"
          aria-disabled={!ready}
          href={ready?.link}
          target="_blank"
        >
          <Icon name="eye" />
          {say("open-guests-link")}
        </a>
      </div>
      {answer.value.isSitePrivate && <p class="problem warning">{say("link-is-local")}</p>}
    </div>
  );
}

/**
 * A hook that returns the guests' link for the party as it now stands, or null until that has been made. It is made
 * ahead of any tap, since a browser opens a tab or a share sheet only straight after one.
 */
function useReadyLink(): GuestLink | null {
  const made = useSignal<{ party: Draft; link: GuestLink } | null>(null);
  useSignalEffect(() => {
    const party = draft.value;
    if (!isAnswered.value || isWorking.value || isKitOutOfDate.value) return;
    // A failure is reported if the host asks for the link.
    guestLink().then((link) => (made.value = { party, link }), console.warn);
  });
  return made.value?.party === draft.value && !isKitOutOfDate.value ? made.value.link : null;
}
