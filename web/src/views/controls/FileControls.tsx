// Controls that take a file. Python looks at a new one before it replaces anything.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../description";
import { offerUndo } from "../../notices";
import { changeValues, draft, setParties, withListOf } from "../../party/state";
import { withChange, hasProposal, GUEST_LIST, guestListFieldIds } from "../../party/drafts";
import { fileWith, holdBlob, isFile, newId } from "../../party/files";
import { withList, withoutList, withRetypedList } from "../../party/proposal-text";
import { withoutMetadata } from "../../pictures";
import { ask } from "../../python/client";
import { Labelled, asText, type ControlProps } from "./common";
import { handleDroppedFiles } from "../file-drops";
import { forgetFixes } from "../Fixes";
import { goTo } from "../navigation";
import { PROPOSAL_ID } from "../Proposal";
import { FileButton, useFileReader, type ChosenFileReader } from "../FileButton";
import { TextArea } from "./TextControls";

export function GuestList(props: ControlProps) {
  const { field, value, attributes } = props;
  const reader = useFileReader(field.mostBytes, async (file, isLatest) => {
    const problems = await ask("refusals", { draft: withList(draft.value, file), field: field.id });
    if (problems.length || !isLatest()) return problems;
    const before = draft.value;
    const old = before.values[field.id];
    forgetFixes();
    setParties(withList(before, file));
    // Typed names, and the ticks on a list, took work, so there is a way back to them.
    if (hasProposal(before) && !(isFile(old) && !old.id)) {
      offerUndo(say("list-replaced", { name: file.name }), () => setParties(withListOf(before)));
    }
    requestAnimationFrame(() => goTo(PROPOSAL_ID));
    return [];
  });
  useEffect(() => handleDroppedFiles("list", reader.read, attributes.id));
  return (
    <FileField {...props} reader={reader} remove={() => setParties(withoutList(draft.value))}>
      {!isFile(value) && <TextArea attributes={attributes} text={asText(value)} example="" onText={retypeList} />}
    </FileField>
  );
}

/** Pasting over a list that the host has worked on can be undone, as choosing another file can. */
function retypeList(text: string): void {
  const before = draft.value;
  if (text === before.values[GUEST_LIST]) return; // text of several lines may come with an event for each
  const { party, isRewritten } = withRetypedList(before, text);
  setParties(party);
  const hasReadings = guestListFieldIds().some((id) => id !== GUEST_LIST && id in before.values);
  if (isRewritten && (hasReadings || Object.keys(before.review.edits ?? {}).length)) {
    offerUndo(say("list-changed"), () => setParties(withListOf(before)));
  }
}

export function Logo(props: ControlProps) {
  const { field, set, attributes } = props;
  const reader = useFileReader(field.mostBytes, async (file, isLatest) => {
    const problems = await ask("refusals", { draft: withChange(draft.value, { [field.id]: file }), field: field.id });
    if (problems.length) return problems;
    const bare = await withoutMetadata((await fileWith(file.id)) ?? new Blob());
    if (isLatest()) changeValues({ [field.id]: { name: file.name, id: holdBlob(newId(), bare) } });
    return [];
  });
  useEffect(() => handleDroppedFiles("picture", reader.read, attributes.id));
  return <FileField {...props} reader={reader} remove={() => set(null)} />;
}

interface FileFieldProps extends ControlProps {
  reader: ChosenFileReader;
  remove: () => void;
  children?: ComponentChildren;
}

function FileField({ field, value, attributes, reader, remove, children }: FileFieldProps) {
  const isOver = useSignal(false);
  const onRemove = () => {
    reader.forget();
    forgetFixes();
    remove();
    requestAnimationFrame(() => goTo(attributes.id, "nearest"));
  };
  return (
    <div
      class={isOver.value ? "dropping over" : "dropping"}
      onDragOver={({ dataTransfer }) => (isOver.value = dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => (isOver.value = false)}
      onDrop={() => (isOver.value = false)}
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
