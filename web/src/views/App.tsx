// The layout of the whole page.
import { boardState } from "../board-loader";
import { description, say } from "../description";
import { DEFAULT_LANGUAGE } from "../language";
import { urlOf } from "../site-files";
import { Announcer } from "./Announcer";
import { FieldControl } from "./Field";
import { FormSection } from "./FormSection";
import { goTo } from "./navigation";
import { NoticeBar } from "./NoticeBar";
import { Preview } from "./Preview";
import { FieldProblems } from "./Problems";
import { SendAndSave } from "./SendAndSave";

/** The page: its header, the form, the preview of the kit and the notice bar. */
export function App() {
  const { inHeader, sections, language } = description.value;
  if (boardState.value === "returning") return <ReturningToGame />;
  return (
    <>
      <header class="masthead">
        <button type="button" class="skip" onClick={() => goTo("kit")}>
          {say("skip")}
        </button>
        <img src={urlOf("mark.svg")} alt="" width="44" height="42" />
        <h1>printkit</h1>
        <p>
          {say("tagline")} {/* A tab of its own keeps the party, and any running alarm, open beside the guide. */}
          <a href="guide/" target="_blank" hreflang="en">
            {say("guide")}
          </a>
        </p>
        <FieldControl id={inHeader} />
      </header>
      <main>
        <form id="party" tabIndex={-1} aria-label={say("your-party")} onSubmit={(event) => event.preventDefault()}>
          {language !== DEFAULT_LANGUAGE && <p class="hint translated">{say("translations")}</p>}
          <FieldProblems field={inHeader} />
          {sections.map((section) => (
            <FormSection key={section.name} section={section} />
          ))}
          <SendAndSave />
        </form>
        <Preview />
        <NoticeBar />
        <Announcer />
      </main>
      <p class="when-printed">{say("use-print-button")}</p>
    </>
  );
}

/** The waiting screen after a reload in the middle of a game, shown until Python has started. */
function ReturningToGame() {
  return (
    <main class="returning">
      <img src={urlOf("mark.svg")} alt="" width="132" height="126" />
      <h1>{say("returning")}</h1>
      <progress aria-label={say("returning")} />
    </main>
  );
}
