// Downloads, shares and prints the kit. A browser may ignore any of these and report nothing, so each notice says only
// what the browser was asked to do.
import { say } from "./description";
import { oncePerClick } from "./double-clicks";
import { canShareFile, ifNoDownloadKey } from "./file-export";
import { settledKit, type Kit } from "./kit-updates";
import { notice, showNotice } from "./notices";
import { isHandheld, isWebKit } from "./platform";
import type { PageWord } from "./python/protocol";
import { saveFile } from "./save-file";
import { revealWithConsent } from "./secret-guard";

let printFrame: HTMLIFrameElement | undefined;

/** Returns whether the device has a share sheet that takes PDFs. */
export function canSharePdf(): boolean {
  return canShareFile(asPdfFile(new Blob(), "kit.pdf"));
}

/** Returns a button's action that waits for the current party's kit and passes it to `use`, if there is one. */
function kitAction(use: (kit: Kit) => void | Promise<void>): () => Promise<void> {
  return oncePerClick(async () => {
    const kit = await settledKit();
    if (kit?.summary.secretSheets.length) await revealWithConsent(() => use(kit));
    else if (kit) await use(kit);
  });
}

/** Saves the current party's kit to the browser's downloads. */
export const downloadKit = kitAction((kit) => savePdf(kit, "download-asked"));
/** Offers the current party's kit on the device's share sheet. */
export const shareKit = kitAction(sharePdf);

/**
 * Prints the current party's kit through a PDF viewer, so that it stays sharp and at its true size. Where the page
 * can't open a print dialog, it shares or downloads the kit for the host to print.
 */
export const printKit = kitAction((kit) => {
  if (isHandheld && canSharePdf()) return sharePdf(kit);
  // WebKit prints nothing from a frame, and reports no error.
  if (isHandheld || isWebKit || !navigator.pdfViewerEnabled) savePdf(kit, "open-to-print");
  else printFromFrame(kit);
});

/** Saves a kit to the browser's downloads, and shows the notice whose sentence has the key `noticeKey`. */
function savePdf({ file, summary }: Kit, noticeKey: PageWord): void {
  saveFile(file, summary.fileName);
  showNotice(
    `${say(noticeKey, { name: summary.fileName })} ${say(canSharePdf() ? "if-none-share" : ifNoDownloadKey())}`,
  );
}

/** Opens the device's share sheet with a kit's PDF, and shows a notice of what to do next or of what went wrong. */
async function sharePdf(kit: Kit): Promise<void> {
  const wasJustTapped = "userActivation" in navigator && navigator.userActivation.isActive;
  showNotice(say("share-to-print"));
  try {
    await navigator.share({ files: [asPdfFile(kit.file, kit.summary.fileName)] });
  } catch (failure) {
    const { name } = failure as DOMException;
    if (name === "AbortError") notice.value = null;
    // A browser shares only soon after a tap, and the kit may have taken longer than that.
    else if (name === "NotAllowedError" && !wasJustTapped) showNotice(say("ready-to-share"));
    else showNotice(say(kit.draft.draw ? "share-failed-with-draw" : "share-failed"));
  }
}

/** Loads a kit's PDF in a hidden frame and opens the print dialog for it. If that is refused, downloads the PDF. */
function printFromFrame(kit: Kit): void {
  if (printFrame) URL.revokeObjectURL(printFrame.src);
  printFrame?.remove();
  const frame = Object.assign(document.createElement("iframe"), { src: URL.createObjectURL(kit.file), hidden: true });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      savePdf(kit, "open-to-print"); // Some browsers' PDF viewers are closed to the page.
    }
  };
  showNotice(say("print-asked"));
  printFrame = frame;
  document.body.append(frame);
}

/** Wraps a PDF's bytes in a named file, as the share sheet needs. */
function asPdfFile(file: Blob, name: string): File {
  return new File([file], name, { type: "application/pdf" });
}
