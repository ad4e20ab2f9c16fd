// A question that must be answered before the page goes on.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface QuestionProps {
  title: string;
  /** Called when the host dismisses it, as with Escape or a phone's Back button. */
  onDismiss: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. The focus then goes back to where it was. */
export function Question({ title, onDismiss, class: extraClass = "", children }: QuestionProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // The title takes the focus, so that it is read out, and a stray Enter answers nothing.
  useLayoutEffect(() => heading.current?.focus(), [title]);
  return (
    <dialog ref={dialog} class={`question ${extraClass}`} aria-labelledby={titleId} onCancel={onDismiss}>
      <h2 ref={heading} id={titleId} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}
