// Shows the notice that src/notices.ts holds.
import { useEffect, useRef } from "preact/hooks";
import { say } from "../description";
import { notice } from "../notices";

const NOTICE_SHOWN_MS = 20_000;

/** The current notice, with its action and a close button. A plain one closes itself, unless it is in use. */
export function NoticeBar() {
  const shown = notice.value;
  const bar = useRef<HTMLDivElement>(null);
  const close = () => (notice.value = null);
  useEffect(() => {
    if (!shown || shown.stays || shown.isBad) return;
    const timer = setInterval(() => {
      const isInUse = bar.current?.matches(":hover, :focus-within");
      if (!isInUse) close();
    }, NOTICE_SHOWN_MS);
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <div ref={bar} role="status">
      {shown && (
        <div class={shown.isBad ? "notice bad" : "notice"}>
          <p>{shown.text}</p>
          {shown.action && (
            <button
              type="button"
              class="link"
              onClick={() => {
                close();
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </button>
          )}
          <button type="button" class="close" aria-label={say("close")} onClick={close}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
