// Text that goes to the clipboard, and stays in view in case the browser wouldn't take it.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { say } from "../description";
import { copyToClipboard } from "../kit-export";
import { draft } from "../party/state";
import type { Draft } from "../python/protocol";
import { reasonFor } from "../python/refusals";

interface CopyState {
  of: Draft;
  label: string;
  text: string;
  news: string;
}

export function useCopier() {
  const state = useSignal<CopyState | null>(null);
  // What was copied is no longer this party.
  useSignalEffect(() => {
    if (state.value && state.value.of !== draft.value) state.value = null;
  });
  const start = async (label: string, making: Promise<string>) => {
    const begun = (state.value = { of: draft.value, label, text: "", news: say("updating") });
    const isCopied = copyToClipboard(making);
    const done = await making.then(
      async (text) => ({ text, news: say((await isCopied) ? "copied" : "copy-by-hand") }),
      (failure: unknown) => ({ text: "", news: reasonFor(failure) }),
    );
    if (state.value === begun) state.value = { ...begun, ...done };
  };
  return { state, start: (label: string, making: Promise<string>) => void start(label, making) };
}

interface CopiedTextProps {
  copier: ReturnType<typeof useCopier>;
  rows: number;
  children?: ComponentChildren;
}

export function CopiedText({ copier: { state }, rows, children }: CopiedTextProps) {
  const { label, text, news } = state.value ?? {};
  return (
    <div class={state.value ? "copied" : ""}>
      <p role="status">{news}</p>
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
