// Makes the invitation into a file to send: a picture, or a calendar event.
import { description } from "./description";
import { draft } from "./party/state";
import { discardCanvas, openPdf, renderPage } from "./pdfjs";
import { ask, draw } from "./python/client";
import { unlessRefused } from "./python/refusals";

/** Returns the current party's invitation as a PNG file. Rejects if the party can't have an invitation yet. */
export async function invitationPicture(): Promise<File> {
  const { reply, file } = await draw("picture", draft.value);
  const { stem } = unlessRefused(reply);
  const pdf = await openPdf(file);
  try {
    const canvas = await renderPage(pdf, 1, description.value.limits.picturePixels);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    discardCanvas(canvas);
    if (!png) throw new Error("the canvas gave no picture");
    return new File([png], `${stem}.png`, { type: png.type });
  } finally {
    await pdf.destroy();
  }
}

/** Returns the current party as an .ics calendar file. Rejects if the party can't have an event, as with no date. */
export async function invitationEvent(): Promise<File> {
  const { text, stem } = unlessRefused(await ask("text", { draft: draft.value, which: "calendar" }));
  return new File([text], `${stem}.ics`, { type: "text/calendar" });
}
