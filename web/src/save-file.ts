// Downloads a file that was made in the browser. The guest page uses this too, so it imports nothing.

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** Asks the browser to save a file to its downloads, under this name. */
export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}
