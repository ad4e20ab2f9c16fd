// Keeps the sheets in view up with the kit. Printing and downloading wait for none of this, and outlive its failure.
import { computed, signal } from "@preact/signals";
import type { PDFDocumentProxy } from "pdfjs-dist";
import { kit, type Kit } from "./kit-updates";
import { openPdf } from "./pdf";

export const preview = signal<{ of: Kit; pdf: PDFDocumentProxy } | null>(null);
const failedKit = signal<Kit | null>(null);

export const hasPreviewFailed = computed(() => kit.value !== null && failedKit.value === kit.value);
export const isPreviewOpening = computed(
  () => kit.value !== null && !hasPreviewFailed.value && preview.value?.of !== kit.value,
);

export function reportPreviewFailure(made: Kit, failure: unknown): void {
  if (made !== kit.peek()) return;
  console.error(failure);
  failedKit.value = made;
  replacePreview(null);
}

function replacePreview(next: typeof preview.value): void {
  const old = preview.peek();
  preview.value = next;
  void old?.pdf.destroy();
}

kit.subscribe((made) => {
  if (!made) return;
  openPdf(made.file).then(
    (pdf) => (made === kit.peek() ? replacePreview({ of: made, pdf }) : void pdf.destroy()),
    (failure: unknown) => reportPreviewFailure(made, failure),
  );
});
