// A button that makes something of the party, such as a file.
import { useSignal } from "@preact/signals";
import { say } from "../description";
import { oncePerClick } from "../double-clicks";
import { isKitOutOfDate } from "../kit-updates";
import { notice } from "../notices";
import type { PageWord } from "../python/protocol";
import { reasonFor } from "../python/refusals";
import { Icon, type IconName } from "./Icon";

interface ActionButtonProps {
  labelKey: PageWord;
  action: () => Promise<void>;
  id?: string;
  icon?: IconName;
  isMain?: boolean;
  needsKit?: boolean;
}

/** A button that looks busy while its action runs. With `needsKit`, it is disabled while the party has no kit. */
export function ActionButton({ labelKey, action, id, icon, isMain, needsKit = true }: ActionButtonProps) {
  const isWaiting = useSignal(false);
  const onClick = () => {
    isWaiting.value = true;
    void action().finally(() => (isWaiting.value = false));
  };
  return (
    <button
      type="button"
      id={id}
      class={isMain ? "button main" : "button"}
      disabled={needsKit && isKitOutOfDate.value}
      aria-busy={isWaiting.value}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {say(labelKey)}
    </button>
  );
}

/** Wraps a button's action so that it runs once for each click, and shows a notice that says why if it fails. */
export function reportingFailure(action: () => Promise<unknown>): () => Promise<void> {
  return oncePerClick(async () => {
    if (notice.value?.isBad) notice.value = null;
    try {
      await action();
    } catch (failure) {
      notice.value = { text: reasonFor(failure), isBad: true };
    }
  });
}
