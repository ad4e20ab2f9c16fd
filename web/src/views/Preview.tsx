import { useEffect, useRef, useState } from "preact/hooks";
import { description, say } from "../description";
import { download } from "../downloads";
import { isKitOutOfDate, isWorking, kit } from "../kit-updates";
import { isUntouched } from "../party/state";
import { hasPreviewFailed, isPreviewOpening, preview } from "../preview-state";
import { goTo } from "./navigation";
import { Sheet, useInView } from "./Sheet";
import { PreviewStatus } from "./PreviewStatus";
import { Toolbar } from "./Toolbar";

const THUMBNAILS_WAIT_MS = 400; // they take longer than the large sheet, and the next keystroke may undo them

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

function ExampleSheet({ isFaint }: { isFaint: boolean }) {
  const { language, opening } = description.value;
  const [width, height] = opening.summary.size;
  const [address, setAddress] = useState("");
  useEffect(() => {
    const show = (picture: Blob) => setAddress(URL.createObjectURL(picture));
    download(`example-${language}.webp`).then(show, () => setAddress(""));
  }, [language]);
  if (!address) return <span class="sheet" style={{ aspectRatio: width / height }} />;
  return <img class={isFaint ? "sheet faint" : "sheet"} src={address} alt={say("example")} {...{ width, height }} />;
}

function Sheets() {
  return preview.value?.of.summary.sheets.map((name, index) => (
    <div key={index} id={`sheet-${index + 1}`} tabIndex={-1} role="img" aria-label={name}>
      <Sheet number={index + 1} />
    </div>
  ));
}

/** For a pointer. A keyboard scrolls the sheets themselves, and would have hundreds of these to pass. */
function Thumbnails() {
  return preview.value?.of.summary.sheets.map((name, index) => (
    <button key={index} type="button" tabIndex={index ? -1 : 0} title={name} onClick={() => goTo(`sheet-${index + 1}`)}>
      <span class="unseen">{say("go-to-sheet", { sheet: index + 1 })}</span>
      <Sheet number={index + 1} waitMs={THUMBNAILS_WAIT_MS} />
    </button>
  ));
}
