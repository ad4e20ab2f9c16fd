// The half of a step that shows its result, and the sheets in it.
import { createContext, type ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { description, say } from "../description";
import { isKitOutOfDate, isWorking, previewsDrawKit } from "../kit-updates";
import { lastSheet } from "../last-sheet";
import { isUntouched } from "../party/state";
import { hasPreviewFailed, isPreviewOpening, isSheetHidden, preview } from "../preview-state";
import { loadSiteFile } from "../site-files";
import { step } from "../steps";
import { goTo } from "./navigation";
import { Sheet, useInView } from "./Sheet";

/** Thumbnails take longer to render than the large sheet, and the next keystroke may make them useless. */
const THUMBNAILS_WAIT_MS = 400;

/** Whether the step's result is on screen. On a phone it lies below the questions. */
export const IsResultInView = createContext(false);

/** The region that holds what a step gives: the invitation, the kit or the way to the board. */
export function ResultPane({ label, children }: { label: string; children: ComponentChildren }) {
  const region = useRef<HTMLElement>(null);
  const isInView = useInView(region, "0px 0px -50% 0px");
  const isBusy = isWorking.value || isPreviewOpening.value;
  return (
    <section id="kit" ref={region} tabIndex={-1} aria-label={label} class={isBusy ? "working" : ""}>
      <IsResultInView.Provider value={isInView}>{children}</IsResultInView.Provider>
    </section>
  );
}

/** The PDF's sheets, stamped if they are out of date. With `hasThumbnails`, a wide screen has small ones too. */
export function Desk({ hasThumbnails }: { hasThumbnails?: boolean }) {
  return (
    <div class={isKitOutOfDate.value ? "desk out-of-date" : "desk"}>
      {isKitOutOfDate.value && preview.value && <p class="stamp">{say("out-of-date")}</p>}
      <div class="sheets" tabIndex={0} role="group" aria-label={say("sheets")}>
        {preview.value ? <Sheets /> : <StandIn />}
      </div>
      {hasThumbnails && (
        <div class="thumbnails">
          <Thumbnails />
        </div>
      )}
    </div>
  );
}

/**
 * A small picture of the first sheet, for a phone's first screen. A tap on it goes to the sheets. Keyboards and screen
 * readers have the button at the foot of the screen for that.
 */
export function FirstSheet() {
  return (
    <div class={isKitOutOfDate.value ? "peek out-of-date" : "peek"} aria-hidden="true" onClick={() => goTo("kit")}>
      {preview.value ? <Sheet number={1} /> : <StandIn />}
    </div>
  );
}

/** What takes the place of the first sheet until there is a PDF to show. */
function StandIn() {
  if (hasPreviewFailed.value) return null;
  if (lastSheet.value) return <img class="sheet last-shown" src={lastSheet.value} alt={say("last-shown")} />;
  if (previewsDrawKit.value) return <span class="sheet awaiting-names" />;
  return step.value === "invite" ? <BlankSheet /> : <ExampleSheet isFaint={!isUntouched.value} />;
}

/** An empty sheet of paper. */
function BlankSheet() {
  return <span class="sheet" style={{ aspectRatio: description.value.opening.summary.size.join(" / ") }} />;
}

/** A ready-made picture of the default kit's first sheet. `isFaint` fades it, for a host whose party differs. */
function ExampleSheet({ isFaint }: { isFaint: boolean }) {
  const { language, opening } = description.value;
  const [width, height] = opening.summary.size;
  const [address, setAddress] = useState("");
  useEffect(() => {
    const show = (picture: Blob) => setAddress(URL.createObjectURL(picture));
    loadSiteFile(`example-${language}.webp`).then(show, () => setAddress(""));
  }, [language]);
  if (!address) return <BlankSheet />;
  return <img class={isFaint ? "sheet faint" : "sheet"} src={address} alt={say("example")} {...{ width, height }} />;
}

/** Every sheet of the previewed kit, at full size. */
function Sheets() {
  return preview.value?.of.summary.sheets.map((name, index) => (
    <div
      key={index}
      id={`sheet-${index + 1}`}
      tabIndex={-1}
      role="img"
      aria-label={isSheetHidden(index + 1) ? `${name}. ${say("hidden-sheet")}` : name}
    >
      <Sheet number={index + 1} />
    </div>
  ));
}

/**
 * A small button for each sheet, which scrolls to it. Only the first takes the Tab key, since there may be hundreds,
 * and a keyboard can scroll the sheets themselves.
 */
function Thumbnails() {
  return preview.value?.of.summary.sheets.map((name, index) => (
    <button key={index} type="button" tabIndex={index ? -1 : 0} title={name} onClick={() => goTo(`sheet-${index + 1}`)}>
      <span class="unseen">{say("go-to-sheet", { sheet: index + 1 })}</span>
      <Sheet number={index + 1} waitMs={THUMBNAILS_WAIT_MS} />
    </button>
  ));
}
