// A party after the # of a link, which a browser sends to nobody. docs/page.md has the format.
import { fieldCalled } from "../description";
import { DEFAULT_LANGUAGE } from "../language";
import { withoutMetadata } from "../pictures";
import type { Values } from "../python/protocol";
import { fileWith, hold, isFile } from "./files";
import { areValues, isRecord } from "./shape";

const MARK = "#party";
const FORMAT = 1;
export const LONGEST = 1_000_000; // characters, packed or unpacked: Firefox opens no longer address

/** Its message is the key of its words. */
export class BadLink extends Error {
  constructor(
    words: string,
    /** Of the settings at fault. */
    readonly names = "",
  ) {
    super(words);
  }
}

interface Contents {
  values: Values;
  files: Record<string, { name: string; data: string }>;
}

export async function linkTo(party: Values, withFiles: boolean): Promise<string> {
  const contents: Contents = { values: {}, files: {} };
  for (const [id, value] of Object.entries(party)) {
    const file = isFile(value) && withFiles && (await fileWith(value.id ?? ""));
    if (file) contents.files[id] = { name: value.name, data: await asText(file) };
    if (!isFile(value)) contents.values[id] = value;
  }
  const json = new Blob([JSON.stringify(contents)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const link = `${location.origin}${location.pathname}${MARK}${FORMAT}=${await asText(packed)}`;
  if (Math.max(json.size, link.length) > LONGEST) throw new BadLink("link-too-long");
  return link;
}

/** Even one that was cut short within its mark. */
export function holdsParty(hash: string): boolean {
  return hash !== "" && (hash.startsWith(MARK) || MARK.startsWith(hash));
}

export async function partyIn(hash: string): Promise<Values> {
  // An app may escape the =, or take in the stop or the bracket that follows a link.
  const [, format, packed = ""] = /^#party(\d+)(?:=|%3D)([\w-]*)/i.exec(hash) ?? [];
  if (Number(format) > FORMAT) throw new BadLink("link-newer");
  const { values, files } = await unpacked(packed).catch(() => ({ values: null, files: null }));
  if (Number(format) !== FORMAT || !isRecord(values) || !isRecord(files)) throw new BadLink("link-damaged");
  if (![...Object.keys(values), ...Object.keys(files)].every(fieldCalled)) throw new BadLink("link-newer");
  const named = Object.entries(files).map(async ([id, file]) => {
    const { name, data } = file as Contents["files"][string];
    const sent = new Blob([asBytes(data)]);
    const kept = fieldCalled(id)?.control === "file" ? await withoutMetadata(sent) : sent; // older links have it still
    return [id, await hold(new File([kept], name), fieldCalled(id)?.mostBytes)] as const;
  });
  const party = await Promise.all(named).then(
    (entries) => ({ language: DEFAULT_LANGUAGE, ...values, ...Object.fromEntries(entries) }),
    () => null,
  );
  if (!areValues(party)) throw new BadLink("link-damaged");
  return party;
}

/** Deflate ends in a checksum, so a link that was cut or changed anywhere fails here. */
async function unpacked(text: string): Promise<Record<string, unknown>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      if ((size += chunk.length) > LONGEST) throw new RangeError("unpacks too far");
      onward.enqueue(chunk);
    },
  });
  const stream = new Blob([asBytes(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return { ...((await new Response(stream.pipeThrough(limit)).json()) as object) };
}

/** Base64, in the letters that a link allows. */
async function asText(data: Blob): Promise<string> {
  if (data.size > LONGEST) throw new BadLink("link-too-long");
  const letters = Array.from(new Uint8Array(await data.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function asBytes(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
