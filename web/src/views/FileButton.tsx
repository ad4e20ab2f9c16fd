// Choosing a file, and showing how its reading goes.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../description";
import { draft } from "../party/state";
import { holdFile } from "../party/files";
import { troubleFrom } from "../python/client";
import type { FileValue, Problem } from "../python/protocol";
import type { ControlProps } from "./controls/common";
import { FileRefusal } from "./Problems";

/** `use` gives its reasons if it turns the file away. It changes nothing once `isLatest` is false. */
type FileHandler = (file: Required<FileValue>, isLatest: () => boolean) => Promise<Problem[]>;

export type ChosenFileReader = ReturnType<typeof useFileReader>;

/** Reads a file that the host chose, and shows how that is going. */
export function useFileReader(mostBytes: number | undefined, handleFile: FileHandler) {
  const state = useSignal<{ file: File; problems?: Problem[] } | null>(null);
  // A refusal says that the party is as it was, so it goes once the party isn't.
  useEffect(
    () =>
      draft.subscribe(() => {
        if (state.peek()?.problems) state.value = null;
      }),
    [state],
  );
  const failed = (words: string): Problem[] => [
    { level: "error", field: "", message: say(words), hint: "", fixes: [] },
  ];
  const read = async (file: File | undefined) => {
    if (!file) return;
    state.value = { file };
    const isLatest = () => state.value?.file === file;
    const problems = await holdFile(file, mostBytes).then(
      (held) => handleFile(held, isLatest).catch((failure: unknown) => failed(troubleFrom(failure))),
      () => failed("file-unreadable"),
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

export function FileButton({ onFile, accept, attributes, children }: FileButtonProps) {
  return (
    <label class="button">
      <input
        {...attributes}
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          currentTarget.value = ""; // so that the same file can be chosen again, once it is mended
        }}
      />
      {children}
    </label>
  );
}
