// Controls that take a file. Python looks at a new one before it replaces anything.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../description";
import { notice } from "../notices";
import { changed, draft, setParties } from "../party/draft";
import { isFile } from "../party/files";
import { ask } from "../python/client";
import type { Draft, Field, FileValue } from "../python/protocol";
import { Labelled, textOf, type ControlProps } from "./control";
import { forgetFixes } from "./Fixes";
import { goTo } from "./navigation";
import { FileButton, useReader } from "./reading";
import { TextArea } from "./typing";

export function Guests(props: ControlProps) {
  const { field, value, set, tie } = props;
  const box = useRef<HTMLDivElement>(null);
  // A party that came with its names shows those, and no second box beside them.
  const hasOwnNames = "names" in draft.value.values && !value && !box.current?.contains(document.activeElement);
  const onText = (text: string) => (text ? set(text) : setParties(withFile(draft.value, field, null)));
  return (
    <FileField {...props}>
      {!isFile(value) && !hasOwnNames && (
        <div ref={box}>
          <TextArea tie={tie} text={textOf(value)} example="" onText={onText} />
        </div>
      )}
    </FileField>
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

export function FileField({ field, value, tie, children }: ControlProps & { children?: ComponentChildren }) {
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
