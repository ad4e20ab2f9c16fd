// Opens a draw's file, as this year's draw or as an earlier one whose pairs are to be avoided.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { description, say } from "../description";
import { offerUndo } from "../notices";
import { hasDraw, PRESET, presetToOpen, withEdit } from "../party/games";
import { draft, setParties } from "../party/state";
import { onPartyEdit } from "../party-edits";
import { ask } from "../python/client";
import type { Draft, FileValue, OpenedDraw, Problem } from "../python/protocol";
import { Chip } from "../views/controls/picking";
import { FileButton, useFileReader } from "../views/FileButton";
import { controlId, DRAW, goTo, goToField } from "../views/navigation";
import { Question } from "../views/Question";
import { withEarlierDraw } from "./actions";

/** The draw that the host is being asked about, with the name of its file. */
const opened = signal<(OpenedDraw & { name: string }) | null>(null);

// What Python said of the file is about the party as it was, which another tab may change.
onPartyEdit(() => (opened.value = null));

/** Reads a draw's file, and asks the host what it is for. Returns the problem with it, if it can't be read. */
export async function openDrawFile({ id, name }: Required<FileValue>, isLatest: () => boolean): Promise<Problem[]> {
  const reply = await ask("open_draw", { draft: asDrawParty(draft.value), id });
  if ("refusal" in reply) return [{ level: "error", field: "", message: reply.refusal, hint: "", fixes: [] }];
  if (isLatest()) opened.value = { ...reply, name };
  return [];
}

/** Returns the party with a game that has a draw, which is the same party if it has one already. */
function asDrawParty(party: Draft): Draft {
  const family = description.value.families.find((candidate) => candidate.hasDraw);
  return hasDraw(party.values) || !family ? party : withEdit(party, { [PRESET]: presetToOpen(party, family.name) });
}

/** The button that opens a draw's file, after any other buttons in `children`, and how reading it goes. */
export function OpenDrawButton({ children }: { children: ComponentChildren }) {
  const reader = useFileReader(description.value.limits.kitBytes, openDrawFile);
  return (
    <>
      <div class="link-actions">
        {children}
        <FileButton onFile={reader.read}>{say("open-draw")}</FileButton>
      </div>
      {reader.status}
    </>
  );
}

/** The question of which year an opened draw is for. It is empty unless one has just been opened. */
export function OpenedDrawQuestion() {
  if (!opened.value) return null;
  const { draw, made, people, isForOthers, rows, rowsForANewYear, name } = opened.value;
  const before = draft.value;
  const party = asDrawParty(before);
  const inANewYear = withEarlierDraw({ ...party, rows: rowsForANewYear ?? party.rows }, draw.file);
  const close = () => (opened.value = null);
  const use = (next: Draft, notice: string) => () => {
    close();
    setParties(next);
    offerUndo(notice, () => setParties(before));
    goToField(DRAW);
  };
  const replacesAnother = before.draw !== undefined && before.draw.file !== draw.file;
  return (
    <Question title={say("which-year")} onDismiss={close}>
      <p>
        {made} {people}
      </p>
      {isForOthers && <p>{say("draw-of-others")}</p>}
      {!isForOthers && replacesAnother && <p class="problem warning">{say("replaces-draw")}</p>}
      {!isForOthers && (
        <button type="button" class="button" onClick={use({ ...party, rows, draw }, say("file-opened", { name }))}>
          {say("use-this-year")}
        </button>
      )}
      <button type="button" class="button" onClick={use(inANewYear, say("earlier-draw-added"))}>
        {say("use-last-year")}
      </button>
      <button type="button" class="link" onClick={close}>
        {say("cancel")}
      </button>
    </Question>
  );
}

/** The earlier draws that a new one avoids, each with a button to remove it. `descriptions` are in their order. */
export function EarlierDraws({ descriptions }: { descriptions: string[] }) {
  const before = draft.value;
  const files = before.earlierDraws ?? [];
  if (!files.length || files.length !== descriptions.length) return null;
  const remove = (place: number) => {
    setParties({ ...before, earlierDraws: files.filter((_, index) => index !== place) });
    offerUndo(say("earlier-draw-removed"), () => setParties(before));
    goTo(controlId(DRAW), "nearest");
  };
  return (
    <>
      <p class="hint">{say("earlier-draws")}</p>
      <ul class="roster">
        {descriptions.map((text, place) => (
          <li key={place} class="chips">
            <Chip name={text} label={say("remove-rule", { rule: text })} onRemove={() => remove(place)} />
          </li>
        ))}
      </ul>
    </>
  );
}
