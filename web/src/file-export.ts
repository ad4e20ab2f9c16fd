// Gives the host any file, through the browser's downloads or a phone's share sheet.
import { say } from "./description";
import { showNotice } from "./notices";
import { isHandheld } from "./platform";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** Returns whether the device's share sheet takes a file of this kind. */
export function canShareFile(file: File): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [file] });
}

/** Asks the browser to save a file to its downloads, under this name. */
export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}

/** Offers a file on a phone's share sheet. On other devices, or if sharing fails, saves it to the downloads. */
export async function shareOrSave(file: File): Promise<void> {
  if (isHandheld && canShareFile(file)) {
    try {
      await navigator.share({ files: [file] });
      return;
    } catch (failure) {
      if ((failure as DOMException).name === "AbortError") return; // The host closed the share sheet.
    }
  }
  saveFile(file, file.name);
  showNotice(`${say("save-asked", { name: file.name })} ${say("if-none-copy-link")}`);
}
