// The half of the page that shows the kit.
import { useEffect, useRef, useState } from "preact/hooks";
import { description, say } from "../description";
import { isKitOutOfDate, isWorking, kit } from "../kit-updates";
import { isUntouched } from "../party/state";
import { hasPreviewFailed, isPreviewOpening, preview } from "../preview-state";
import { loadSiteFile } from "../site-files";
import { goTo } from "./navigation";
import { PreviewStatus } from "./PreviewStatus";
import { Sheet, useInView } from "./Sheet";
import { Toolbar } from "./Toolbar";

/** Thumbnails take longer to render than the large sheet, and the next keystroke may make them useless. */
const THUMBNAILS_WAIT_MS = 400;

/** The kit's toolbar, status, sheets and thumbnails. Until the first kit is ready, it shows an example sheet. */
export function Preview() {
  const region = useRef<HTMLElement>(null);
  const isInView = useInView(region, "0px 0px -50% 0px");
  const summary = kit.value?.summary ?? (isUntouched.value ? description.value.opening.summary : undefined);
  return (
    <section
      id="kit"
      ref={region}
      tabIndex={-1}
      aria-label={say("your-kit")}
      class={isWorking.value || isPreviewOpening.value ? "working" : ""}
    >
      <Toolbar summary={summary} isInView={isInView} />
      <PreviewStatus />
      <div class={isKitOutOfDate.value ? "desk out-of-date" : "desk"}>
        {isKitOutOfDate.value && preview.value && <p class="stamp">{say("out-of-date")}</p>}
        <div class="sheets" tabIndex={0} role="group" aria-label={say("sheets")}>
          {preview.value ? <Sheets /> : !hasPreviewFailed.value && <ExampleSheet isFaint={!isUntouched.value} />}
        </div>
        <div class="thumbnails">
          <Thumbnails />
        </div>
      </div>
    </section>
  );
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
  if (!address) return <span class="sheet" style={{ aspectRatio: width / height }} />;
  return <img class={isFaint ? "sheet faint" : "sheet"} src={address} alt={say("example")} {...{ width, height }} />;
}

/** Every sheet of the previewed kit, at full size. */
function Sheets() {
  return preview.value?.of.summary.sheets.map((name, index) => (
    <div key={index} id={`sheet-${index + 1}`} tabIndex={-1} role="img" aria-label={name}>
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
