// The controls for who must or mustn't give to whom, and for wishes. The rows of the host's list hold all three.
import type { ComponentChildren } from "preact";
import { say } from "../description";
import { settledDraft, shownRows } from "../own-list";
import { asList } from "../party/drafts";
import { Hint, type ControlProps } from "../views/controls/common";
import { changeRow, Chip, labelledPeople, TwoPeopleForm, UnmatchedTexts } from "../views/controls/picking";
import { LongList } from "../views/LongList";
import { goTo } from "../views/navigation";

/** Returns those on the host's list who play and have a name, each with a label. */
function players() {
  return labelledPeople(shownRows.value.filter(({ plays }) => plays));
}

/** The field's label and hint, and then `children` if there are people to pick and no text waits to be matched. */
function AboutPeople({ field, attributes, set, children }: ControlProps & { children: ComponentChildren }) {
  const texts = asList(settledDraft.value.values[field.id]);
  return (
    <fieldset id={attributes.id} tabIndex={-1} aria-describedby={attributes["aria-describedby"]}>
      <legend>{field.label}</legend>
      <Hint field={field} />
      <UnmatchedTexts texts={texts} set={set} focusId={attributes.id} />
      {!texts.length && (players().length > 1 ? children : <p class="hint">{say("names-to-pick")}</p>)}
    </fieldset>
  );
}

/** The rules of one kind, `never` or `must`, as sentences that can be removed, and two menus to add another. */
export function Pairs(props: ControlProps) {
  const kind = props.field.id as "never" | "must";
  const people = players();
  const labels = new Map(people.map(({ row, label }) => [row.id, label]));
  const rules = people.flatMap(({ row, label: giver }) =>
    (row[kind] ?? []).flatMap((id) => {
      const recipient = labels.get(id);
      return recipient ? [{ row, id, key: `${row.id} ${id}`, text: say(`${kind}-rule`, { giver, recipient }) }] : [];
    }),
  );
  const remove = ({ row, id }: (typeof rules)[number]) => {
    changeRow(row, { [kind]: row[kind]?.filter((other) => other !== id) });
    goTo(props.attributes.id, "nearest");
  };
  return (
    <AboutPeople {...props}>
      {rules.length > 0 && (
        <LongList items={rules} keyOf={({ key }) => key} wordsOf={({ text }) => text} searchLabel={say("find-person")}>
          {(rule) => (
            <li key={rule.key} class="chips">
              <Chip name={rule.text} label={say("remove-rule", { rule: rule.text })} onRemove={() => remove(rule)} />
            </li>
          )}
        </LongList>
      )}
      <TwoPeopleForm
        rows={people.map(({ row }) => row)}
        labelKeys={[`${kind}-giver`, `${kind}-recipient`]}
        buttonKey={`${kind}-add`}
        onPick={(giver, { id }) => changeRow(giver, { [kind]: [...new Set([...(giver[kind] ?? []), id])] })}
      />
    </AboutPeople>
  );
}

/** A box for each player's wishes. */
export function Wishes(props: ControlProps) {
  return (
    <AboutPeople {...props}>
      <LongList
        items={players()}
        keyOf={({ row }) => row.id}
        wordsOf={({ label }) => label}
        searchLabel={say("find-person")}
      >
        {({ row, label }) => (
          <li key={row.id} class="whole wish">
            <label>
              {say("wishes-of", { name: label })}
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                spellcheck={false}
                value={row.wishes ?? ""}
                onInput={({ currentTarget }) => changeRow(row, { wishes: currentTarget.value || undefined })}
              />
            </label>
          </li>
        )}
      </LongList>
    </AboutPeople>
  );
}
