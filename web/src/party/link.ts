// Packs a party into the part of a link after the #, which a browser sends to no server, and unpacks it again.
import { findField } from "../description";
import { DEFAULT_LANGUAGE } from "../language";
import { withoutMetadata } from "../logo";
import type { PageWord, Values } from "../python/protocol";
import { findFile, holdFile, isFile } from "./files";
import { areValues, isRecord } from "./type-guards";

const HASH_PREFIX = "#party";
const FORMAT = 1;
/** The limit on a link, packed or unpacked. Firefox opens no longer address. */
export const MOST_LINK_CHARACTERS = 1_000_000;

/** A link can't be made or opened. */
export class BadLink extends Error {
  constructor(
    /** The key of the page's sentence that says why. */
    readonly sentenceKey: PageWord,
    /** The names of the settings at fault, for that sentence. */
    readonly names = "",
  ) {
    super(sentenceKey);
  }
}

/** What a link holds, before it is compressed. Each file's data is in base64. */
interface LinkContents {
  values: Values;
  files: Record<string, { name: string; data: string }>;
}

/**
 * Returns a link that opens a party with these values. Files, such as the logo, go in only with `withFiles`. Throws
 * `BadLink` if the link would be too long.
 */
export async function makeLink(party: Values, withFiles: boolean): Promise<string> {
  const contents: LinkContents = { values: {}, files: {} };
  for (const [id, value] of Object.entries(party)) {
    if (!isFile(value)) {
      contents.values[id] = value;
    } else if (withFiles) {
      const file = await findFile(value.id ?? "");
      if (file) contents.files[id] = { name: value.name, data: await toBase64Url(file) };
    }
  }
  const json = new Blob([JSON.stringify(contents)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const link = `${location.origin}${location.pathname}${HASH_PREFIX}${FORMAT}=${await toBase64Url(packed)}`;
  if (Math.max(json.size, link.length) > MOST_LINK_CHARACTERS) throw new BadLink("link-too-long");
  return link;
}

/** Returns whether an address's hash is a packed party, even one that was cut off within its prefix, such as "#par". */
export function isPartyLink(hash: string): boolean {
  return hash !== "" && (hash.startsWith(HASH_PREFIX) || HASH_PREFIX.startsWith(hash));
}

/**
 * Returns the values of the party that is packed in an address's hash, and holds its files in memory.
 * Throws `BadLink` if the link is damaged or comes from a newer release.
 */
export async function parsePartyLink(hash: string): Promise<Values> {
  // An app may escape the =, or take in the stop or the bracket that follows a link.
  const [, format, packed = ""] = /^#party(\d+)(?:=|%3D)([\w-]*)/i.exec(hash) ?? [];
  if (Number(format) > FORMAT) throw new BadLink("link-newer");
  const { values, files } = await unpackContents(packed).catch(() => ({ values: null, files: null }));
  if (Number(format) !== FORMAT || !isRecord(values) || !isRecord(files)) throw new BadLink("link-damaged");
  if (![...Object.keys(values), ...Object.keys(files)].every(findField)) throw new BadLink("link-newer");
  const fileValues = await holdLinkedFiles(files as LinkContents["files"]).catch(() => null);
  const party = { language: DEFAULT_LANGUAGE, ...values, ...fileValues };
  if (!fileValues || !areValues(party)) throw new BadLink("link-damaged");
  return party;
}

/** Decodes the files that came in a link and holds them in memory. Returns each one's value, by its field's id. */
async function holdLinkedFiles(files: LinkContents["files"]): Promise<Values> {
  const values: Values = {};
  for (const [id, { name, data }] of Object.entries(files)) {
    const field = findField(id);
    const received = new Blob([fromBase64Url(data)]);
    // A logo in an older link still has its metadata.
    const contents = field?.control === "file" ? await withoutMetadata(received) : received;
    values[id] = await holdFile(new File([contents], name), field?.mostBytes);
  }
  return values;
}

/**
 * Decodes, decompresses and parses the packed text of a link. Rejects if it unpacks to more than the limit, or if it
 * was cut or changed anywhere, since deflate ends in a checksum.
 */
async function unpackContents(text: string): Promise<Record<string, unknown>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > MOST_LINK_CHARACTERS) throw new RangeError("unpacks too far");
      onward.enqueue(chunk);
    },
  });
  const stream = new Blob([fromBase64Url(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const parsed = (await new Response(stream.pipeThrough(limit)).json()) as object;
  return { ...parsed };
}

/** Encodes bytes as base64, in the alphabet that a link allows. Throws `BadLink` if they are too many for a link. */
async function toBase64Url(data: Blob): Promise<string> {
  if (data.size > MOST_LINK_CHARACTERS) throw new BadLink("link-too-long");
  const letters = Array.from(new Uint8Array(await data.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Decodes base64 in the alphabet that a link allows. Throws if the text isn't valid. */
function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
