// The ways off the page: a download, the share sheet, the printer and the clipboard.
// A browser may ignore any of them and report nothing, so the news says only what it was asked to do.
import { say } from "./description";
import { settledKit, type Kit } from "./kit-updates";
import { notice } from "./notices";
import { draft } from "./party/state";
import { isHandheld, isWebKit } from "./platform";
import type { Draft } from "./python/protocol";

const DOWNLOAD_STARTS_MS = 60_000;
const DOUBLE_TAP_MS = 350;

let printFrame: HTMLIFrameElement | undefined;

export function canSharePdf(): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [asPdfFile(new Blob(), "kit.pdf")] });
}

/** One click's worth of the action, however often it is clicked while it waits. A double tap is one click too. */
export function oncePerClick(action: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let last: { at: number; of: Draft } | undefined;
  return async () => {
    const isRepeat = last?.of === draft.value && performance.now() - last.at < DOUBLE_TAP_MS;
    last = { at: performance.now(), of: draft.value };
    if (!isRepeat) running ??= action().finally(() => (running = undefined));
    await running;
  };
}

function kitAction(use: (kit: Kit) => void | Promise<void>): () => Promise<void> {
  return oncePerClick(async () => {
    const kit = await settledKit();
    if (kit) await use(kit);
  });
}

export const downloadKit = kitAction((kit) => savePdf(kit, "download-asked"));
export const shareKit = kitAction(sharePdf);

/** The PDF itself is printed, by the browser's or the phone's own viewer, so that it stays sharp and at its true size. */
export const printKit = kitAction((kit) => {
  if (isHandheld && canSharePdf()) return sharePdf(kit);
  // WebKit prints nothing from a frame, and reports no error.
  if (isHandheld || isWebKit || !navigator.pdfViewerEnabled) savePdf(kit, "open-to-print");
  else printFromFrame(kit);
});

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_MS);
}

/** To a phone's share sheet, where that takes such a file, and otherwise to the downloads. */
export async function shareOrSave(file: File): Promise<void> {
  if (isHandheld && "canShare" in navigator && navigator.canShare({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return;
    } catch (failure) {
      if ((failure as DOMException).name === "AbortError") return;
    }
  }
  saveFile(file, file.name);
  showNotice(`${say("save-asked", { name: file.name })} ${say("if-none-copy-link")}`);
}

function savePdf({ file, summary }: Kit, words: string): void {
  saveFile(file, summary.fileName);
  showNotice(`${say(words, { name: summary.fileName })} ${say(canSharePdf() ? "if-none-share" : "if-none-copy-link")}`);
}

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
    else showNotice(say("share-failed"));
  }
}

function printFromFrame(kit: Kit): void {
  if (printFrame) URL.revokeObjectURL(printFrame.src);
  printFrame?.remove();
  const frame = Object.assign(document.createElement("iframe"), { src: URL.createObjectURL(kit.file), hidden: true });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      savePdf(kit, "open-to-print"); // a viewer that the page may not reach into
    }
  };
  showNotice(say("print-asked"));
  document.body.append((printFrame = frame));
}

function asPdfFile(file: Blob, name: string): File {
  return new File([file], name, { type: "application/pdf" });
}

function showNotice(text: string): void {
  notice.value = { text };
}

/** Whether it was copied. Safari allows that only within the click, so the text is handed over before it is ready. */
export async function copyToClipboard(text: Promise<string>): Promise<boolean> {
  try {
    const plain = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    plain.catch(() => undefined); // the caller sees why there is none
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": plain })]);
    return true;
  } catch {
    return false;
  }
}
