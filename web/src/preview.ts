// Keeps the sheets in view up with the kit. Printing and downloading wait for none of this, and outlive its failure.
import { computed, signal } from "@preact/signals";
import type { PDFDocumentProxy } from "pdfjs-dist";
import { kit, type Kit } from "./kit";
import { openPdf } from "./pdf";

export const preview = signal<{ of: Kit; pdf: PDFDocumentProxy } | null>(null);
const failedFor = signal<Kit | null>(null);

export const hasFailed = computed(() => kit.value !== null && failedFor.value === kit.value);
export const isOpening = computed(() => kit.value !== null && !hasFailed.value && preview.value?.of !== kit.value);

export function giveUpOn(made: Kit, failure: unknown): void {
  if (made !== kit.peek()) return;
  console.error(failure);
  failedFor.value = made;
  show(null);
}

function show(next: typeof preview.value): void {
  const old = preview.peek();
  preview.value = next;
  void old?.pdf.destroy();
}

kit.subscribe((made) => {
  if (!made) return;
  openPdf(made.file).then(
    (pdf) => (made === kit.peek() ? show({ of: made, pdf }) : void pdf.destroy()),
    (failure: unknown) => giveUpOn(made, failure),
  );
});
