// The three ways to tell people whom they give to.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { description, say } from "../description";
import { downloadKit, printKit } from "../kit-export";
import { answer, kit } from "../kit-updates";
import { withChange } from "../party/drafts";
import { draft, setParties } from "../party/state";
import { ActionButton } from "../views/ActionButton";
import { FieldWithProblems } from "../views/Field";
import { Icon, type IconName } from "../views/Icon";
import { ONLY_CHANGED } from "./actions";
import { PassThePhone } from "./PassThePhone";
import { PrivateLinkList } from "./PrivateLinks";

type WayName = "links" | "phone" | "slips";

const SEALED = "sealed";
const WAYS = { links: ByLink, phone: ByPhone, slips: BySlips };

/** The question of whether the host is in the draw, and the ways. Paper comes first only for a host who isn't. */
export function WaysToTell() {
  const { isHostInDraw } = draft.value;
  const order: WayName[] = isHostInDraw === false ? ["slips", "links", "phone"] : ["links", "phone", "slips"];
  return (
    <>
      <fieldset class="host-in-draw">
        <legend>{say("host-in-draw")}</legend>
        {[true, false].map((isIn) => (
          <label key={String(isIn)} class="ticked">
            <input
              type="radio"
              name="host-in-draw"
              checked={isHostInDraw === isIn}
              onChange={() => setHostInDraw(isIn)}
            />
            {say(isIn ? "host-is-in" : "host-is-out")}
          </label>
        ))}
      </fieldset>
      <h3>{say("ways-to-tell")}</h3>
      {order.map((name) => {
        const WayView = WAYS[name];
        return <WayView key={name} />;
      })}
    </>
  );
}

/** Stores the host's answer. The slips are then sealed for a host who is in the draw, wherever that can work. */
function setHostInDraw(isHostInDraw: boolean): void {
  const isSealed = isHostInDraw && !answer.value.isSitePrivate;
  setParties({ ...withChange(draft.value, { [SEALED]: isSealed || null }), isHostInDraw });
}

/** The card for one way, which says whom it suits. */
function Way({ name, icon, children }: { name: WayName; icon: IconName; children: ComponentChildren }) {
  return (
    <div class="way">
      <h4>
        <Icon name={icon} />
        {say(`way-${name}`)}
      </h4>
      <p class="hint">{say(`way-${name}-does`)}</p>
      {children}
    </div>
  );
}

/** The way of a private link for each person. The list of them opens on request, as it may be long. */
function ByLink() {
  const isOpen = useSignal(draft.value.draw?.sent !== undefined);
  return (
    <Way name="links" icon="link">
      <button type="button" class="button" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
        {say(isOpen.value ? "hide-links" : "show-links")}
      </button>
      {isOpen.value && <PrivateLinkList />}
    </Way>
  );
}

/** The way of passing the phone round. */
function ByPhone() {
  const isPassing = useSignal(false);
  return (
    <Way name="phone" icon="phone">
      <button type="button" class="button" onClick={() => (isPassing.value = true)}>
        {say("start-passing")}
      </button>
      {isPassing.value && <PassThePhone close={() => (isPassing.value = false)} />}
    </Way>
  );
}

/** The way of paper slips, with their settings, and a warning if the host could learn the secret from them. */
function BySlips() {
  const canBeRead = draft.value.isHostInDraw !== false && Boolean(kit.value?.summary.secretSheets.length);
  const { isSitePrivate, draw } = answer.value;
  const hasNoUse: Record<string, boolean> = { [SEALED]: isSitePrivate, [ONLY_CHANGED]: !draw?.isUpdated };
  const settings = description.value.withTheSlips.filter((id) => !hasNoUse[id] || draft.value.values[id]);
  return (
    <Way name="slips" icon="print">
      {canBeRead && <p class="problem warning">{say("slips-can-be-read")}</p>}
      {isSitePrivate && (canBeRead || draft.value.values[SEALED]) && <p class="hint">{say("cannot-seal")}</p>}
      {settings.map((id) => (
        <FieldWithProblems key={id} id={id} />
      ))}
      <div class="link-actions">
        <ActionButton labelKey="print-slips" action={printKit} />
        <ActionButton labelKey="download-slips" action={downloadKit} />
      </div>
    </Way>
  );
}
