// Gives the host any file, through the browser's downloads or a phone's share sheet.
import { say } from "./description";
import { showNotice } from "./notices";
import { draft } from "./party/state";
import { isHandheld } from "./platform";
import type { PageWord } from "./python/protocol";
import { saveFile } from "./save-file";

/** Returns whether the device's share sheet takes a file of this kind. */
export function canShareFile(file: File): boolean {
  return "canShare" in navigator && navigator.canShare({ files: [file] });
}

/** Returns the key of the advice for a host who can't find a download. A co-host's link would leave a draw behind. */
export function ifNoDownloadKey(): PageWord {
  return draft.value.draw ? "if-none-with-draw" : "if-none-copy-link";
}

/**
 * Gives the host a file as `offerFile` does. If it went to the downloads, a notice says so, with the sentence
 * `ifNoneKey` for a host who can't find it there. Returns false if the host closed the share sheet.
 */
export async function shareOrSave(file: File, ifNoneKey = ifNoDownloadKey()): Promise<boolean> {
  const outcome = await handOver(file);
  if (outcome === "downloaded") showNotice(`${say("save-asked", { name: file.name })} ${say(ifNoneKey)}`);
  return outcome !== "cancelled";
}

/**
 * Offers a file on a phone's share sheet. On other devices, or if sharing fails, saves it to the downloads and returns
 * true.
 */
export async function offerFile(file: File): Promise<boolean> {
  return (await handOver(file)) === "downloaded";
}

/** Shares or downloads a file, and returns which. It is "cancelled" if the host closed the share sheet. */
async function handOver(file: File): Promise<"shared" | "downloaded" | "cancelled"> {
  if (isHandheld && canShareFile(file)) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (failure) {
      if ((failure as DOMException).name === "AbortError") return "cancelled";
    }
  }
  saveFile(file, file.name);
  return "downloaded";
}
