import { useEffect, useRef } from "preact/hooks";
import { say } from "../description";
import { notice } from "../notices";

const NOTICE_SHOWN_MS = 20_000;

export function NoticeBar() {
  const shown = notice.value;
  const bar = useRef<HTMLDivElement>(null);
  const close = () => (notice.value = null);
  useEffect(() => {
    if (!shown || shown.stays || shown.isBad) return;
    const timer = setInterval(() => bar.current?.matches(":hover, :focus-within") || close(), NOTICE_SHOWN_MS);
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
