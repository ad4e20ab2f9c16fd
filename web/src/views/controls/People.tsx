// Who joins by video. The host ticks people on their own list, or ticks "Everyone", which needs no names.
import { say } from "../../description";
import { settledDraft, shownRows } from "../../own-list";
import { asList } from "../../party/drafts";
import { LongList } from "../LongList";
import { Hint, type ControlProps } from "./common";
import { changeRow, labelledPeople, UnmatchedTexts } from "./picking";

/** A tick for everyone, and one for each player. The field's only option is the value that stands for everyone. */
export function People({ field, attributes, set }: ControlProps) {
  const [everyone] = field.options;
  const texts = asList(settledDraft.value.values[field.id]);
  const isEveryone = texts.length === 1 && texts[0] === everyone?.value;
  const people = labelledPeople(shownRows.value.filter(({ plays }) => plays));
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <label class="ticked">
        <input type="checkbox" checked={isEveryone} onChange={() => set(isEveryone ? null : [everyone?.value ?? ""])} />
        {everyone?.label}
      </label>
      {!isEveryone && <UnmatchedTexts texts={texts} set={set} focusId={attributes.id} />}
      {!texts.length && !people.length && <p class="hint">{say("names-to-pick")}</p>}
      {!texts.length && people.length > 0 && (
        <LongList
          items={people}
          keyOf={({ row }) => row.id}
          wordsOf={({ label }) => label}
          searchLabel={say("find-person")}
        >
          {({ row, label }) => (
            <li key={row.id} class="whole">
              <label class="ticked">
                <input
                  type="checkbox"
                  checked={row.remote ?? false}
                  onChange={({ currentTarget }) => changeRow(row, { remote: currentTarget.checked || undefined })}
                />
                <bdi>{label}</bdi>
              </label>
            </li>
          )}
        </LongList>
      )}
    </fieldset>
  );
}
