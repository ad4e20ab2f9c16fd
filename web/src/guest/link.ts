// Unpacks the part of a guest link after the #: its kind, a format's number, a hyphen, and compressed JSON in Base32.
import { BadLink } from "./fields";

const FORMAT = 1;
/** The limit on a link, in characters while it is packed and in bytes once it is unpacked. */
const MOST_SIZE = 200_000;
const BASE32_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
/** The words that may stand before the format's number. An invitation has none. */
const KINDS = ["", "draw", "lists"] as const;
const LENGTH_BYTES = 2;

export type Kind = (typeof KINDS)[number];

/** Returns the kind of link in an address's hash, and its parsed JSON. Throws if the link can't be unpacked. */
export async function openLink(hash: string): Promise<{ kind: Kind; json: unknown }> {
  if (hash === "") throw new BadLink("no-link");
  if (hash.length > MOST_SIZE) throw new BadLink("too-large");
  // An app may escape a character, break the line, or take in the full stop or the bracket that follows a link.
  const tidied = hash.replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const [, word = "", format, letters = ""] = /^#([a-z]*)(\d+)-([a-z2-7\s-]*)/i.exec(tidied) ?? [];
  const kind = KINDS.find((known) => known === word.toLowerCase());
  if (kind === undefined || Number(format) > FORMAT) throw new BadLink("newer");
  if (Number(format) !== FORMAT) throw new BadLink("damaged");
  const bytes = fromBase32(letters.replace(/[\s-]/g, ""));
  return { kind, json: JSON.parse(await decompress(kind === "draw" ? withoutPadding(bytes) : bytes)) };
}

/** Returns the data of a private link, which comes after its own length and before some padding. */
function withoutPadding(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return bytes.slice(LENGTH_BYTES, LENGTH_BYTES + new DataView(bytes.buffer).getUint16(0));
}

/** Decodes Base32 that has no padding. Each letter gives five bits, and any bits that are left over are dropped. */
function fromBase32(letters: string): Uint8Array<ArrayBuffer> {
  const bits = Array.from(letters.toUpperCase(), (letter) =>
    BASE32_ALPHABET.indexOf(letter).toString(2).padStart(5, "0"),
  );
  return Uint8Array.from(bits.join("").match(/.{8}/g) ?? [], (byte) => parseInt(byte, 2));
}

/**
 * Returns the text in zlib data. Rejects as soon as it unpacks to more than the limit, and also if it was cut or
 * changed anywhere, since the data ends in a checksum.
 */
async function decompress(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_SIZE) throw new BadLink("too-large");
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}
