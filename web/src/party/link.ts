// A party after the # of a link, which a browser sends to nobody. docs/page.md has the format.
import { findField } from "../description";
import { DEFAULT_LANGUAGE } from "../language";
import { withoutMetadata } from "../pictures";
import type { Values } from "../python/protocol";
import { fileWith, holdFile, isFile } from "./files";
import { areValues, isRecord } from "./type-guards";

const HASH_PREFIX = "#party";
const FORMAT = 1;
export const MOST_LINK_CHARACTERS = 1_000_000; // characters, packed or unpacked: Firefox opens no longer address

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

interface LinkContents {
  values: Values;
  files: Record<string, { name: string; data: string }>;
}

export async function makeLink(party: Values, withFiles: boolean): Promise<string> {
  const contents: LinkContents = { values: {}, files: {} };
  for (const [id, value] of Object.entries(party)) {
    const file = isFile(value) && withFiles && (await fileWith(value.id ?? ""));
    if (file) contents.files[id] = { name: value.name, data: await toBase64Url(file) };
    if (!isFile(value)) contents.values[id] = value;
  }
  const json = new Blob([JSON.stringify(contents)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const link = `${location.origin}${location.pathname}${HASH_PREFIX}${FORMAT}=${await toBase64Url(packed)}`;
  if (Math.max(json.size, link.length) > MOST_LINK_CHARACTERS) throw new BadLink("link-too-long");
  return link;
}

/** Even one that was cut short within its mark. */
export function isPartyLink(hash: string): boolean {
  return hash !== "" && (hash.startsWith(HASH_PREFIX) || HASH_PREFIX.startsWith(hash));
}

export async function parsePartyLink(hash: string): Promise<Values> {
  // An app may escape the =, or take in the stop or the bracket that follows a link.
  const [, format, packed = ""] = /^#party(\d+)(?:=|%3D)([\w-]*)/i.exec(hash) ?? [];
  if (Number(format) > FORMAT) throw new BadLink("link-newer");
  const { values, files } = await unpackContents(packed).catch(() => ({ values: null, files: null }));
  if (Number(format) !== FORMAT || !isRecord(values) || !isRecord(files)) throw new BadLink("link-damaged");
  if (![...Object.keys(values), ...Object.keys(files)].every(findField)) throw new BadLink("link-newer");
  const named = Object.entries(files).map(async ([id, file]) => {
    const { name, data } = file as LinkContents["files"][string];
    const sent = new Blob([fromBase64Url(data)]);
    const kept = findField(id)?.control === "file" ? await withoutMetadata(sent) : sent; // older links have it still
    return [id, await holdFile(new File([kept], name), findField(id)?.mostBytes)] as const;
  });
  const party = await Promise.all(named).then(
    (entries) => ({ language: DEFAULT_LANGUAGE, ...values, ...Object.fromEntries(entries) }),
    () => null,
  );
  if (!areValues(party)) throw new BadLink("link-damaged");
  return party;
}

/** Deflate ends in a checksum, so a link that was cut or changed anywhere fails here. */
async function unpackContents(text: string): Promise<Record<string, unknown>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      if ((size += chunk.length) > MOST_LINK_CHARACTERS) throw new RangeError("unpacks too far");
      onward.enqueue(chunk);
    },
  });
  const stream = new Blob([fromBase64Url(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return { ...((await new Response(stream.pipeThrough(limit)).json()) as object) };
}

/** Base64, in the letters that a link allows. */
async function toBase64Url(data: Blob): Promise<string> {
  if (data.size > MOST_LINK_CHARACTERS) throw new BadLink("link-too-long");
  const letters = Array.from(new Uint8Array(await data.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
