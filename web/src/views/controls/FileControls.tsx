// Controls that take a file. Python looks at a new one before it replaces anything.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../description";
import { withoutMetadata } from "../../logo";
import { offerUndo } from "../../notices";
import { GUEST_LIST, guestListFieldIds, hasProposal, withChange } from "../../party/drafts";
import { findFile, holdBlob, isFile, isMissingFile, newId } from "../../party/files";
import { withList, withoutList, withRetypedList } from "../../party/proposal-text";
import { changeValues, draft, setParties, withListOf } from "../../party/state";
import { ask } from "../../python/client";
import { forgetFixes } from "../../undoable-fixes";
import { handleDroppedFiles } from "../file-drops";
import { FileButton, useFileReader, type ChosenFileReader } from "../FileButton";
import { goTo } from "../navigation";
import { goToProposal } from "../Proposal";
import { asText, Labelled, type ControlProps } from "./common";
import { TextArea } from "./TextControls";

/** The control for the guest list: a box to type or paste it in, and a button to choose a file of it. */
export function GuestList(props: ControlProps) {
  const { field, value, attributes } = props;
  const reader = useFileReader(field.mostBytes, async (file, isLatest) => {
    const problems = await ask("refusals", { draft: withList(draft.value, file), field: field.id });
    if (problems.length || !isLatest()) return problems;
    const before = draft.value;
    forgetFixes();
    setParties(withList(before, file));
    // Typed names, and the ticks on a list, took work, so there is a way back to them.
    if (hasProposal(before) && !isMissingFile(before.values[field.id])) {
      offerUndo(say("list-replaced", { name: file.name }), () => setParties(withListOf(before)));
    }
    goToProposal();
    return [];
  });
  useLayoutEffect(() => handleDroppedFiles("list", reader.read, attributes.id));
  return (
    <FileField {...props} reader={reader} remove={() => setParties(withoutList(draft.value))}>
      {!isFile(value) && <TextArea attributes={attributes} text={asText(value)} example="" onText={retypeList} />}
    </FileField>
  );
}

/** Makes `text` the pasted guest list. Offers an Undo if that rewrites a list that the host had worked on. */
function retypeList(text: string): void {
  const before = draft.value;
  if (text === before.values[GUEST_LIST]) return; // A paste may fire an event for each of its lines.
  const { party, isRewritten } = withRetypedList(before, text);
  setParties(party);
  const hasReadingSettings = guestListFieldIds().some((id) => id !== GUEST_LIST && id in before.values);
  const hasEdits = Object.keys(before.review.edits ?? {}).length > 0;
  if (isRewritten && (hasReadingSettings || hasEdits)) {
    offerUndo(say("list-changed"), () => setParties(withListOf(before)));
  }
}

/** The control for choosing a logo. The picture is stored without its metadata. */
export function Logo(props: ControlProps) {
  const { field, set, attributes } = props;
  const reader = useFileReader(field.mostBytes, async (file, isLatest) => {
    const problems = await ask("refusals", { draft: withChange(draft.value, { [field.id]: file }), field: field.id });
    if (problems.length) return problems;
    const cleaned = await withoutMetadata((await findFile(file.id)) ?? new Blob());
    if (isLatest()) changeValues({ [field.id]: { name: file.name, id: holdBlob(newId(), cleaned) } });
    return [];
  });
  useLayoutEffect(() => handleDroppedFiles("picture", reader.read, attributes.id));
  return <FileField {...props} reader={reader} remove={() => set(null)} />;
}

interface FileFieldProps extends ControlProps {
  reader: ChosenFileReader;
  remove: () => void;
  children?: ComponentChildren;
}

/**
 * The parts that every file control has: its label, the chosen file's name with a Remove link, a button to choose one,
 * and the reader's status. `children` go under the label.
 */
function FileField({ field, value, attributes, reader, remove, children }: FileFieldProps) {
  const isDraggedOver = useSignal(false);
  const onRemove = () => {
    reader.forget();
    forgetFixes();
    remove();
    requestAnimationFrame(() => goTo(attributes.id, "nearest"));
  };
  return (
    <div
      class={isDraggedOver.value ? "dropping over" : "dropping"}
      onDragOver={({ dataTransfer }) => (isDraggedOver.value = dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => (isDraggedOver.value = false)}
      onDrop={() => (isDraggedOver.value = false)}
    >
      <Labelled field={field}>
        {children}
        {isFile(value) && value.id && (
          <p class="chosen-file">
            <bdi>{value.name}</bdi>
            <button
              type="button"
              class="link"
              aria-label={say("remove-named", { name: value.name })}
              onClick={onRemove}
            >
              {say("remove")}
            </button>
          </p>
        )}
        <p class="choose">
          <FileButton onFile={reader.read} accept={field.accept} attributes={children ? undefined : attributes}>
            {say("choose-file")}
          </FileButton>
          <span class="hint">{say("drop-file")}</span>
        </p>
      </Labelled>
      {reader.status}
    </div>
  );
}
