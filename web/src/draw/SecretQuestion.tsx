// The question before a host who is in their own draw sees its pairs.
import { say } from "../description";
import { heldBack } from "../secret-guard";
import { Question } from "../views/Question";

/** Asks whether to go on with what has been held back. It is empty if nothing has. */
export function SecretQuestion() {
  const action = heldBack.value;
  if (!action) return null;
  const close = () => (heldBack.value = null);
  const goOn = () => {
    close();
    action();
  };
  return (
    <Question title={say("ask-see-pairs")} onDismiss={close}>
      <p>{say("would-see-pairs")}</p>
      <button type="button" class="button main" onClick={close}>
        {say("keep-secret")}
      </button>
      <button type="button" class="button" onClick={goOn}>
        {say("go-on-anyway")}
      </button>
    </Question>
  );
}
