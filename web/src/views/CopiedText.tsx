// Text that goes to the clipboard, and stays in view in case the browser wouldn't take it.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { copyToClipboard } from "../clipboard";
import { say } from "../description";
import { draft } from "../party/state";
import { hasSameAnswers } from "../party-edits";
import type { Draft } from "../python/protocol";
import { reasonFor } from "../python/refusals";

/** What is being copied, or has been. `text` is "" until it is ready, and if it couldn't be made. */
interface CopyState {
  party: Draft;
  label: string;
  text: string;
  message: string;
}

/**
 * A hook for copying text that is still being made. `start(label, pendingText)` copies it, and `state` has the text and
 * the outcome for `CopiedText` to show. The state is cleared when the party changes.
 */
export function useCopier() {
  const state = useSignal<CopyState | null>(null);
  useSignalEffect(() => {
    if (state.value && !hasSameAnswers(state.value.party, draft.value)) state.value = null;
  });
  const start = async (label: string, pendingText: Promise<string>) => {
    const started = { party: draft.value, label, text: "", message: say("updating") };
    state.value = started;
    const isCopied = copyToClipboard(pendingText);
    const outcome = await pendingText.then(
      async (text) => ({ text, message: say((await isCopied) ? "copied" : "copy-by-hand") }),
      (failure: unknown) => ({ text: "", message: reasonFor(failure) }),
    );
    if (state.value === started) state.value = { ...started, ...outcome };
  };
  return { state, start };
}

interface CopiedTextProps {
  copier: ReturnType<typeof useCopier>;
  rows: number;
  children?: ComponentChildren;
}

/** The outcome of a copy, and the text in a box `rows` lines high, to copy by hand. `children` go below the box. */
export function CopiedText({ copier: { state }, rows, children }: CopiedTextProps) {
  const { label, text, message } = state.value ?? {};
  const box = useRef<HTMLDivElement>(null);
  // On a phone the button may be in the bar at the foot of the screen, far from this box.
  useEffect(() => {
    if (message) box.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return (
    <div ref={box} class={state.value ? "copied" : ""}>
      <p role="status">{message}</p>
      {text && (
        <textarea
          readOnly
          rows={rows}
          aria-label={label}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {state.value && children}
      {state.value && (
        <button type="button" class="close" aria-label={say("close")} onClick={() => (state.value = null)}>
          ×
        </button>
      )}
    </div>
  );
}
