// Gives the host any file, through the browser's downloads or a phone's share sheet.
import { say } from "./description";
import { showNotice } from "./notices";
import { isHandheld } from "./platform";
import { saveFile } from "./save-file";

/** Returns whether the device's share sheet takes a file of this kind. */
export function canShareFile(file: File): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [file] });
}

/** Gives the host a file as `offerFile` does, and shows a notice if it went to the downloads. */
export async function shareOrSave(file: File): Promise<void> {
  if (await offerFile(file)) showNotice(`${say("save-asked", { name: file.name })} ${say("if-none-copy-link")}`);
}

/**
 * Offers a file on a phone's share sheet. On other devices, or if sharing fails, saves it to the downloads and returns
 * true.
 */
export async function offerFile(file: File): Promise<boolean> {
  if (isHandheld && canShareFile(file)) {
    try {
      await navigator.share({ files: [file] });
      return false;
    } catch (failure) {
      if ((failure as DOMException).name === "AbortError") return false; // The host closed the share sheet.
    }
  }
  saveFile(file, file.name);
  return true;
}
