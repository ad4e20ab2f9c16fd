// The link that opens the invitation on a guest's own device.
import { say } from "../../description";
import { JumpButton } from "../JumpButton";

/** The bar that leads to the invitation on a phone. */
export function GuestsLink() {
  return (
    <div class="dock">
      <JumpButton label={say("see-invitation")} />
    </div>
  );
}
