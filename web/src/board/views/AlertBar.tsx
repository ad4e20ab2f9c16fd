// Above the kit while the board is closed: says that an alarm or a timer is running, or that time is up.
import { timeLeft } from "../countdown";
import { act, alert, isOpen, say, screen } from "../game";
import { page } from "../page";
import { needsATap } from "../ringing";

/** The bar that shows a running or ringing alarm while the board is closed, with a way back to the game. */
export function AlertBar() {
  if (isOpen.value || !alert.value) return null;
  const { headline, countdown, ring, button } = alert.value;
  return (
    <aside class={ring ? "alert-bar ringing" : "alert-bar"} lang={screen.value?.language} aria-label={headline}>
      <p>
        <b role={ring ? "alert" : undefined} key={ring}>
          {headline}
        </b>{" "}
        {countdown && <span role="timer">· {timeLeft(countdown)}</span>}
        {needsATap.value && <span class="needs-a-tap">{say("sound-off")}</span>}
      </p>
      {button && (
        <button type="button" class="button" onClick={() => act(button.action)}>
          {button.label}
        </button>
      )}
      <button type="button" class="button" onClick={() => void page.open()}>
        {say("back-to-game")}
      </button>
    </aside>
  );
}
