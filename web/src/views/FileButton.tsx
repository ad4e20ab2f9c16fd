// Lets the host choose a file, and shows how reading it goes.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../description";
import { holdFile } from "../party/files";
import { draft } from "../party/state";
import { troubleFrom } from "../python/client";
import type { FileValue, PageWord, Problem } from "../python/protocol";
import type { ControlProps } from "./controls/common";
import { FileRefusal } from "./Problems";

/**
 * Puts a chosen file to use, and returns no problems, or else the problems that it is refused for. It must change
 * nothing once `isLatest` returns false, which means that the host has chosen another file.
 */
type FileHandler = (file: Required<FileValue>, isLatest: () => boolean) => Promise<Problem[]>;

export type ChosenFileReader = ReturnType<typeof useFileReader>;

/**
 * A hook for a field that takes a file. `read(file)` copies up to about `mostBytes` of it into memory and passes it to
 * `handleFile`. `status` is the element that shows the progress or the refusal, and `forget()` clears that.
 */
export function useFileReader(mostBytes: number | undefined, handleFile: FileHandler) {
  const state = useSignal<{ file: File; problems?: Problem[] } | null>(null);
  // A refusal says that the party is unchanged, so it goes when the party changes.
  useEffect(
    () =>
      draft.subscribe(() => {
        if (state.peek()?.problems) state.value = null;
      }),
    [state],
  );
  const asProblems = (messageKey: PageWord): Problem[] => [
    { level: "error", field: "", message: say(messageKey), hint: "", fixes: [] },
  ];
  const read = async (file: File | undefined) => {
    if (!file) return;
    state.value = { file };
    const isLatest = () => state.value?.file === file;
    const problems = await holdFile(file, mostBytes).then(
      (held) => handleFile(held, isLatest).catch((failure: unknown) => asProblems(troubleFrom(failure))),
      () => asProblems("file-unreadable"),
    );
    if (isLatest()) state.value = problems.length ? { file, problems } : null;
  };
  const { file, problems } = state.value ?? {};
  const status = (
    <div role="status">
      {file && !problems && <p class="hint">{say("reading-file", { name: file.name })}</p>}
      {file && problems && <FileRefusal name={file.name} problems={problems} />}
    </div>
  );
  return { read: (file: File | undefined) => void read(file), status, forget: () => (state.value = null) };
}

interface FileButtonProps {
  onFile: (file: File | undefined) => void;
  accept?: string;
  attributes?: Partial<ControlProps["attributes"]>;
  children: ComponentChildren;
}

/** A button that opens the browser's file chooser, and passes the chosen file to `onFile`. */
export function FileButton({ onFile, accept, attributes, children }: FileButtonProps) {
  return (
    <label class="button">
      <input
        {...attributes}
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          currentTarget.value = ""; // This lets the host choose the same file again, after correcting it.
        }}
      />
      {children}
    </label>
  );
}
