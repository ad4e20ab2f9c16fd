// What the board's screens share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toggleFullScreen } from "../full-screen";
import { clear, close, isKept, isWaiting, remark, say } from "../game";
import type { BoardWord } from "../protocol";
import { showOnTv } from "../room-feed";

interface KeyProps {
  onClick: () => void;
  /** Further classes, such as "main". */
  kind?: string;
  /** A name that makes it one of the buttons that the clicker's highlight visits. */
  stop?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A large button, as all of the board's are. */
export function Key({ kind = "", stop, ...rest }: KeyProps) {
  return <button type="button" class={`key ${kind}`} data-stop={stop} {...rest} />;
}

/** The foot of the screen, which holds the buttons. Any remark stands above them, where it covers no gift. */
export function Dock({ children }: { children: ComponentChildren }) {
  const { lead, rest } = remark.value ?? {};
  return (
    <div class="foot">
      <div role="alert">
        {isWaiting.value && (
          <label class="getting-ready">
            {say("getting-ready")}
            <progress />
          </label>
        )}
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
  /** The key of the label on the button that closes it. */
  wayOut?: BoardWord;
  /** Runs before `onClose` when the host leaves by that button, and not by a tap outside or by Escape. */
  onWayOut?: () => void;
  ignoresTapOutside?: boolean;
  children: ComponentChildren;
}

/** A modal dialog with a heading and a button to close it. It gives the focus back to whatever opened it. */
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
  const closeIfOutside = ({ target }: MouseEvent) => {
    // The contents are in a div, so only a tap on the backdrop has the dialog itself as its target.
    if (target === dialog.current && !ignoresTapOutside) onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-heading" onCancel={onClose} onClick={closeIfOutside}>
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

/** A dialog that asks whether to delete the saved game, and does so if the host confirms. */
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

/** The buttons that end every menu: the room's screen, full screen where the browser has it, and closing the board. */
export function WaysOut({ onClose }: { onClose: () => void }) {
  const fillScreen = () => {
    onClose();
    toggleFullScreen();
  };
  const openRoom = () => {
    onClose();
    showOnTv();
  };
  return (
    <>
      <Key onClick={openRoom}>{say("show-on-tv")}</Key>
      {document.fullscreenEnabled && <Key onClick={fillScreen}>{say("full-screen")}</Key>}
      <Key onClick={close}>{say("back")}</Key>
    </>
  );
}
