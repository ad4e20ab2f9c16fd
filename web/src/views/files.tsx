// Controls that take a file. Python looks at a new one before it replaces anything.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../description";
import { notice } from "../notices";
import { changed, draft, setParties } from "../party/draft";
import { hold, isFile } from "../party/files";
import { ask, troubleFrom } from "../python/client";
import type { Draft, Field, FileValue, Problem } from "../python/protocol";
import { Labelled, textOf, type ControlProps } from "./control";
import { forgetFixes } from "./Fixes";
import { goTo } from "./navigation";
import { Refusal } from "./Problems";
import { TextArea } from "./typing";

/** `use` gives its reasons if it turns the file away. It changes nothing once `isLatest` is false. */
type Use = (file: Required<FileValue>, isLatest: () => boolean) => Promise<Problem[]>;

/** Reads a file that the host chose, and shows how that is going. */
export function useReader(mostBytes: number | undefined, use: Use) {
  const state = useSignal<{ file: File; problems?: Problem[] } | null>(null);
  const failed = (words: string): Problem[] => [
    { level: "error", field: "", message: say(words), hint: "", fixes: [] },
  ];
  const read = async (file: File | undefined) => {
    if (!file) return;
    state.value = { file };
    const isLatest = () => state.value?.file === file;
    const problems = await hold(file, mostBytes).then(
      (held) => use(held, isLatest).catch((failure: unknown) => failed(troubleFrom(failure))),
      () => failed("file-unreadable"),
    );
    if (isLatest()) state.value = problems.length ? { file, problems } : null;
  };
  const { file, problems } = state.value ?? {};
  const status = (
    <div role="status">
      {file && !problems && <p class="hint">{say("reading-file", { name: file.name })}</p>}
      {file && problems && <Refusal name={file.name} problems={problems} />}
    </div>
  );
  return { read: (file: File | undefined) => void read(file), status, forget: () => (state.value = null) };
}

interface FileButtonProps {
  onFile: (file: File | undefined) => void;
  accept?: string;
  tie?: Partial<ControlProps["tie"]>;
  children: ComponentChildren;
}

export function FileButton({ onFile, accept, tie, children }: FileButtonProps) {
  return (
    <label class="button">
      <input
        {...tie}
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

export function FileField(props: ControlProps) {
  return <Dropping {...props} />;
}

export function Guests(props: ControlProps) {
  const { field, value, set, tie } = props;
  const box = useRef<HTMLDivElement>(null);
  // A party that came with its names shows those, and no second box beside them.
  const hasOwnNames = "names" in draft.value.values && !value && !box.current?.contains(document.activeElement);
  const onText = (text: string) => (text ? set(text) : setParties(withFile(draft.value, field, null)));
  return (
    <Dropping {...props}>
      {!isFile(value) && !hasOwnNames && (
        <div ref={box}>
          <TextArea tie={tie} text={textOf(value)} example="" onText={onText} />
        </div>
      )}
    </Dropping>
  );
}

/**
 * How to read the old file goes with it, unless this is a fresh copy, or the one that a party file asked for.
 * Ticks and mended names go by name, so they stay for as long as there is a list.
 */
function withFile(from: Draft, { id, dependents }: Field, file: FileValue | null): Draft {
  const old = from.values[id];
  const next = changed(from, { [id]: file });
  if (!dependents.length || (file && isFile(old) && (!old.id || old.name === file.name))) return next;
  const cleared = changed(next, Object.fromEntries(dependents.map((each) => [each, null])));
  return file ? cleared : { ...cleared, amendments: {} };
}

/** Typed names, and the ticks on a list, took work, so there is a way back to them. */
function swap(field: Field, file: FileValue | null): void {
  const before = draft.value;
  const old = before.values[field.id];
  forgetFixes();
  setParties(withFile(before, field, file));
  if (field.control !== "guests" || !old || (isFile(old) && !old.id)) return;
  const ofTheList = Object.fromEntries([field.id, ...field.dependents].map((id) => [id, before.values[id] ?? null]));
  const run = () => setParties({ ...changed(draft.value, ofTheList), amendments: before.amendments });
  const text = file ? say("list-replaced", { name: file.name }) : say("removed", { name: isFile(old) ? old.name : "" });
  notice.value = { text, action: { label: say("undo"), run } };
}

function Dropping({ field, value, tie, children }: ControlProps & { children?: ComponentChildren }) {
  const isOver = useSignal(false);
  const { read, status, forget } = useReader(field.mostBytes, async (file, isLatest) => {
    const problems = await ask("refusals", { draft: withFile(draft.value, field, file), field: field.id });
    if (!problems.length && isLatest()) swap(field, file);
    return problems;
  });
  const remove = () => {
    forget();
    swap(field, null);
    requestAnimationFrame(() => goTo(tie.id, "nearest"));
  };
  return (
    <div
      class={isOver.value ? "dropping over" : "dropping"}
      onInput={({ target }) => target instanceof HTMLTextAreaElement && forget()}
      onDragOver={({ dataTransfer }) => (isOver.value = dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => (isOver.value = false)}
      onDrop={({ dataTransfer }) => {
        isOver.value = false;
        read(dataTransfer?.files[0]);
      }}
    >
      <Labelled field={field}>
        {children}
        {isFile(value) && value.id && (
          <p class="chosen-file">
            <bdi>{value.name}</bdi>
            <button type="button" class="link" aria-label={say("remove-named", { name: value.name })} onClick={remove}>
              {say("remove")}
            </button>
          </p>
        )}
        <p class="choose">
          <FileButton onFile={read} accept={field.accept} tie={children ? undefined : tie}>
            {say("choose-file")}
          </FileButton>
          <span class="hint">{say("drop-file")}</span>
        </p>
      </Labelled>
      {status}
    </div>
  );
}
