// The top of the page: printkit's name, the language menu, the guide, and the navigation between the steps.
import type { ComponentChildren } from "preact";
import { showStep } from "../address-bar";
import { description, say } from "../description";
import { isSentLinkOutdated } from "../party/guest-link";
import type { Step } from "../python/protocol";
import { urlOf } from "../site-files";
import { hashFor, step, STEPS } from "../steps";
import { FieldControl } from "./Field";
import { Icon } from "./Icon";
import { goTo } from "./navigation";

/** The page's header. On a phone only its navigation stays in view. */
export function Masthead() {
  return (
    <header class="masthead">
      <button type="button" class="skip button" onClick={() => goTo("kit")}>
        {say(`skip-${step.value}`)}
      </button>
      <p class="brand">
        <img src={urlOf("mark.svg")} alt="" width="44" height="42" />
        printkit
      </p>
      <div class="utilities">
        <FieldControl id={description.value.inHeader} />
        {/* A tab of its own keeps the party, and any running alarm, open beside the guide. */}
        <a href="guide/" target="_blank" hreflang="en" title={say("guide")} aria-label={say("guide")}>
          <Icon name="help" />
        </a>
      </div>
      <nav class="steps" aria-label={say("steps")}>
        {STEPS.map((name) => (
          <StepLink key={name} to={name}>
            <Icon name={name} />
            {say(`step-${name}`)}
            {name === "invite" && isSentLinkOutdated.value && (
              <i class="badge" title={say("send-new-link")} aria-hidden="true" />
            )}
          </StepLink>
        ))}
      </nav>
    </header>
  );
}

/** A link to a step. A plain click keeps any link to the party in the address. */
export function StepLink({ to, children }: { to: Step; children: ComponentChildren }) {
  const onClick = (click: MouseEvent) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (to === step.value) scrollTo(0, 0);
    showStep(to);
  };
  return (
    <a href={hashFor(to)} aria-current={to === step.value ? "page" : undefined} onClick={onClick}>
      {children}
    </a>
  );
}
