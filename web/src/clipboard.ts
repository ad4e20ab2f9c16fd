// Writes to the clipboard.

/**
 * Copies text to the clipboard, and returns whether that worked. Call it during a click, without waiting for the text,
 * since Safari allows copying only then.
 */
export async function copyToClipboard(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    blob.catch(() => undefined); // The caller has the same failure, from `text`.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
