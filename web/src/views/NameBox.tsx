// The two controls in each row of a list of names.
import { say } from "../description";

interface NameBoxProps {
  id?: string;
  placeholder?: string;
  onPaste?: (event: ClipboardEvent) => void;
  label: string;
  name: string;
  onName: (name: string) => void;
  onEnter?: () => void;
}

/** A box for one name. It is a text area, so that a long name wraps, but Enter calls `onEnter` and adds no line. */
export function NameBox({ label, name, onName, onEnter, ...rest }: NameBoxProps) {
  return (
    // An unseen copy of the text gives the box its height.
    <div class="name-box" data-name={name}>
      <textarea
        placeholder={say("no-name")}
        {...rest}
        rows={1}
        dir="auto"
        aria-label={label}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => onName(currentTarget.value.replaceAll("\n", " "))}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          onEnter?.();
        }}
      />
    </div>
  );
}

/** The checkbox that says whether the person called `name` plays. */
export function PlaysTick({ name, plays, onTick }: { name: string; plays: boolean; onTick: (plays: boolean) => void }) {
  return (
    <label class="plays-tick">
      <input
        type="checkbox"
        aria-label={say("plays", { name: name || say("no-name") })}
        checked={plays}
        onChange={({ currentTarget }) => onTick(currentTarget.checked)}
      />
    </label>
  );
}
