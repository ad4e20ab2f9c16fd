// The parts of the controls in which the host picks people from their own list.
import { useSignal } from "@preact/signals";
import { say } from "../../description";
import { addToGroup } from "../../groups";
import { editRows } from "../../own-list";
import type { PageWord, Row } from "../../python/protocol";
import { LongList } from "../LongList";
import { goTo } from "../navigation";
import type { ControlProps } from "./common";

interface ChipProps {
  name: string;
  /** The accessible name of the button that removes it. */
  label: string;
  isOut?: boolean;
  onRemove: () => void;
}

/** A name or a rule, with a button that removes it. `isOut` marks someone who doesn't play. */
export function Chip({ name, label, isOut, onRemove }: ChipProps) {
  return (
    <span class={isOut ? "member out" : "member"}>
      <bdi>{name}</bdi>
      <button type="button" class="close" aria-label={label} onClick={onRemove}>
        ×
      </button>
    </span>
  );
}

interface UnmatchedTextsProps {
  texts: string[];
  set: ControlProps["set"];
  /** The id of the element that takes the focus when one is removed. */
  focusId: string;
  searchLabel?: string;
}

/** The values of a field that came as text in a link or a file, shown until Python has found everyone they name. */
export function UnmatchedTexts({ texts, set, focusId, searchLabel }: UnmatchedTextsProps) {
  if (!texts.length) return null;
  const remove = (place: number) => {
    set(texts.length > 1 ? texts.filter((_, index) => index !== place) : null);
    goTo(focusId, "nearest");
  };
  return (
    <LongList items={texts} keyOf={String} wordsOf={String} searchLabel={searchLabel}>
      {(text, place) => (
        <li key={place} class="chips">
          <Chip name={text} label={say("remove-named", { name: text })} onRemove={() => remove(place)} />
        </li>
      )}
    </LongList>
  );
}

interface TwoPeopleFormProps {
  rows: Row[];
  /** The keys of the two menus' labels, which are their ids too. */
  labelKeys: [PageWord, PageWord];
  buttonKey: PageWord;
  onPick: (first: Row, second: Row) => void;
}

/**
 * Two menus of people, and a button that passes both to `onPick`. The first person stays picked, so that each further
 * person takes one more pick.
 */
export function TwoPeopleForm({ rows, labelKeys: [firstKey, secondKey], buttonKey, onPick }: TwoPeopleFormProps) {
  const firstId = useSignal("");
  const secondId = useSignal("");
  const [first, second] = [firstId, secondId].map((picked) => rows.find(({ id }) => id === picked.value));
  const finish = () => {
    if (!first || !second) return;
    onPick(first, second);
    secondId.value = "";
    // The focus must move, since this button is about to be disabled.
    document.getElementById(secondKey)?.focus();
  };
  const people = labelledPeople(rows);
  const menus = [
    { labelKey: firstKey, picked: firstId, disabledId: "" },
    { labelKey: secondKey, picked: secondId, disabledId: firstId.value },
  ];
  return (
    <div class="joining">
      {menus.map(({ labelKey, picked, disabledId }) => (
        <div key={labelKey}>
          <label for={labelKey}>{say(labelKey)}</label>
          <select id={labelKey} value={picked.value} onChange={(event) => (picked.value = event.currentTarget.value)}>
            <option value="">{say("pick-person")}</option>
            {people.map(({ row: { id }, label }) => (
              <option key={id} value={id} disabled={id === disabledId}>
                {label}
              </option>
            ))}
          </select>
        </div>
      ))}
      <button type="button" class="button" disabled={!first || !second || first === second} onClick={finish}>
        {say(buttonKey)}
      </button>
    </div>
  );
}

/** Returns each row that has a name, with a label. Namesakes are numbered in the list's order, as in "Sam #2". */
export function labelledPeople(rows: Row[]): { row: Row; label: string }[] {
  const named = rows.filter(({ name }) => name.trim());
  const rowsByName = new Map<string, Row[]>();
  for (const row of named) addToGroup(rowsByName, row.name, row);
  return named.map((row) => {
    const namesakes = rowsByName.get(row.name) ?? [];
    return { row, label: namesakes.length > 1 ? `${row.name} #${namesakes.indexOf(row) + 1}` : row.name };
  });
}

/** Changes some of the keys of one row on the host's list. */
export function changeRow({ id }: Row, change: Partial<Row>): void {
  editRows((rows) => rows.map((row) => (row.id === id ? { ...row, ...change } : row)));
}
