// Gives the host any file, through the browser's downloads or a phone's share sheet.
import { say } from "./description";
import { showNotice } from "./notices";
import { isHandheld } from "./platform";
import { saveFile } from "./save-file";

/** Returns whether the device's share sheet takes a file of this kind. */
export function canShareFile(file: File): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [file] });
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
