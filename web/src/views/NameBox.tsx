// A name that can be typed over. It is a text area, since a long name must wrap, and takes one line of text.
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
