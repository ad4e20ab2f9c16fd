// Unpacks a file from xz, which browsers can't do by themselves. It is a worker so that the form never pauses for it.
import { expose } from "comlink";
import { XzReadableStream } from "xz-decompress";

/** Returns the unpacked contents of an xz file. Rejects if the file is damaged. */
function unpack(file: Blob): Promise<Blob> {
  const headers = { "Content-Type": "application/octet-stream" };
  return new Response(new XzReadableStream(file.stream()), { headers }).blob();
}

export type XzWorker = typeof unpack;
expose(unpack);
