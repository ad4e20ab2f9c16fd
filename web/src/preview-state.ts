// Opens each new kit with pdf.js, for the preview. Printing and downloading don't wait for this, and work if it fails.
import { computed, signal } from "@preact/signals";
import type { PDFDocumentProxy } from "pdfjs-dist";
import { kit, type Kit } from "./kit-updates";
import { draft } from "./party/state";
import { openPdf } from "./pdfjs";
import { step } from "./steps";

/** The kit that the preview shows and its opened PDF, or null if there is none. */
export const preview = signal<{ of: Kit; pdf: PDFDocumentProxy } | null>(null);
/** Whether the host has asked to see the sheets that show who gives to whom. */
export const showsSecrets = signal(false);
const failedKit = signal<Kit | null>(null);

/** Whether the latest kit couldn't be opened or rendered. */
export const hasPreviewFailed = computed(() => kit.value !== null && failedKit.value === kit.value);
/** Whether pdf.js is still opening the latest kit. */
export const isPreviewOpening = computed(
  () => kit.value !== null && !hasPreviewFailed.value && preview.value?.of !== kit.value,
);

/** Returns whether the preview covers the sheet with this number, from 1, because it shows who gives to whom. */
export function isSheetHidden(number: number): boolean {
  return !showsSecrets.value && (preview.value?.of.summary.secretSheets.includes(number) ?? false);
}

/** Records that a kit can't be previewed, and empties the preview. Does nothing if a newer kit has replaced it. */
export function reportPreviewFailure(drawn: Kit, failure: unknown): void {
  if (drawn !== kit.peek()) return;
  console.error(failure);
  failedKit.value = drawn;
  replacePreview(null);
}

/** Shows another PDF in the preview, or none, and frees the one that was there. */
function replacePreview(next: typeof preview.value): void {
  const old = preview.peek();
  preview.value = next;
  void old?.pdf.destroy();
}

// The host asked to see one draw, there and then.
computed(() => `${step.value} ${draft.value.draw?.file}`).subscribe(() => (showsSecrets.value = false));

kit.subscribe((drawn) => {
  // The invitation mustn't stand in for the kit while that is being opened, nor the reverse.
  const isOtherKind = !drawn?.draft.showsInvitation !== !preview.peek()?.of.draft.showsInvitation;
  if (!drawn || isOtherKind) replacePreview(null);
  if (!drawn) return;
  openPdf(drawn.file).then(
    (pdf) => {
      if (drawn === kit.peek()) replacePreview({ of: drawn, pdf });
      else void pdf.destroy();
    },
    (failure: unknown) => reportPreviewFailure(drawn, failure),
  );
});
