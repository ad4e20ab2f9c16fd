// What the board's screens share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawing } from "../art";
import { clear, close, isKept, remark, say } from "../game";
import type { Screen } from "../protocol";

/** The top of a sheet, as the kit prints it: a garland, and a picture to the right. */
export function Paper({ shown: { look }, children }: { shown: Screen; children: ComponentChildren }) {
  const [garland, picture] = [drawing(look, "garland"), drawing(look, look?.picture ?? "")];
  return (
    <div class="paper">
      {garland && <div class="garland" style={{ backgroundImage: `url(${garland})` }} />}
      {children}
      {picture && <img class="picture" src={picture} alt="" />}
    </div>
  );
}

interface KeyProps {
  onClick: () => void;
  kind?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Key({ kind = "", ...rest }: KeyProps) {
  return <button type="button" class={`key ${kind}`} {...rest} />;
}

/** The foot of the screen, within a thumb's reach. A remark lies over what is above, so that nothing moves. */
export function Dock({ children }: { children: ComponentChildren }) {
  const [lead, rest] = remark.value ?? [];
  return (
    <div class="foot">
      <div role="alert">
        {lead && (
          <div class="remark">
            <p>
              <b>{lead}</b> {rest}
            </p>
            <button type="button" class="close" aria-label={say("close")} onClick={() => (remark.value = null)}>
              ×
            </button>
          </div>
        )}
        {!isKept.value && <p class="not-kept">{say("not-kept")}</p>}
      </div>
      {children}
    </div>
  );
}

interface DialogProps {
  heading: string;
  onClose: () => void;
  /** The key of the words for leaving it. */
  wayOut?: string;
  /** Runs before `onClose` when the host leaves by that button, and not by a tap outside or by Escape. */
  onWayOut?: () => void;
  ignoresTapOutside?: boolean;
  children: ComponentChildren;
}

export function Dialog({ heading, onClose, wayOut = "cancel", onWayOut, ignoresTapOutside, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    const opener = document.activeElement;
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const leave = () => {
    onWayOut?.();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-heading"
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && !ignoresTapOutside && onClose()}
    >
      <div>
        <h2 id="dialog-heading">{heading}</h2>
        {children}
        <Key kind="quiet" onClick={leave}>
          {say(wayOut)}
        </Key>
      </div>
    </dialog>
  );
}

export function AskToClear({ onClose }: { onClose: () => void }) {
  const confirm = () => {
    onClose();
    clear();
  };
  return (
    <Dialog heading={say("clear-question")} onClose={onClose}>
      <p>{say("clear-detail")}</p>
      <Key kind="grave" onClick={confirm}>
        {say("clear")}
      </Key>
    </Dialog>
  );
}

/** The last entries of any menu. */
export function WaysOut({ onClose }: { onClose: () => void }) {
  const toggleFullScreen = () => {
    onClose();
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      console.warn,
    );
  };
  return (
    <>
      {document.fullscreenEnabled && <Key onClick={toggleFullScreen}>{say("full-screen")}</Key>}
      <Key onClick={close}>{say("back")}</Key>
    </>
  );
}
