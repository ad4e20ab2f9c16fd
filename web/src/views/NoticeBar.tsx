import { useEffect } from "preact/hooks";
import { say } from "../description";
import { notice } from "../notices";

const PLAIN_NEWS_MS = 10_000;

export function NoticeBar() {
  const shown = notice.value;
  const close = () => (notice.value = null);
  useEffect(() => {
    if (!shown || shown.stays || shown.isBad || shown.action) return;
    const timer = setTimeout(close, PLAIN_NEWS_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status">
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
