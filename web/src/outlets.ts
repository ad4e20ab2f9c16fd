// The ways off the page: a download, the printer and the clipboard.
import { say } from "./description";
import { settledKit } from "./kit";
import { notice } from "./notices";

const DOWNLOAD_STARTS_MS = 60_000;

let printFrame: HTMLIFrameElement | undefined;

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_MS);
}

export async function downloadKit(words = "downloaded"): Promise<void> {
  const kit = await settledKit();
  if (!kit) return;
  saveFile(kit.file, kit.stack.fileName);
  notice.value = { text: say(words) };
}

/** The PDF itself is printed, by the browser's own viewer, so that it stays sharp and at its true size. */
export async function printKit(): Promise<void> {
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return downloadKit("open-to-print");
  const kit = await settledKit();
  if (!kit) return;
  if (printFrame) URL.revokeObjectURL(printFrame.src);
  printFrame?.remove();
  const frame = Object.assign(document.createElement("iframe"), { src: URL.createObjectURL(kit.file), hidden: true });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      void downloadKit("open-to-print"); // a viewer that the page may not reach into
    }
  };
  document.body.append((printFrame = frame));
}

/** Whether it was copied. Safari allows that only within the click, so the text is handed over before it is ready. */
export async function copy(text: Promise<string>): Promise<boolean> {
  try {
    const plain = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    plain.catch(() => undefined); // the caller sees why there is none
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": plain })]);
    return true;
  } catch {
    return false;
  }
}
