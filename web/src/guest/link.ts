// Unpacks the part of a guest link after the #: a format's number, a hyphen, and compressed JSON in Base32.
import { BadLink, parseParty, type Party } from "./party";

const FORMAT = 1;
/** The limit on a link, in characters while it is packed and in bytes once it is unpacked. */
const MOST_SIZE = 200_000;
const BASE32_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** Returns the party that is packed in an address's hash. Throws `BadLink`, with the reason, if there is none. */
export async function openLink(hash: string): Promise<Party> {
  if (hash === "") throw new BadLink("no-link");
  if (hash.length > MOST_SIZE) throw new BadLink("too-large");
  // An app may escape a character, break the line, or take in the full stop or the bracket that follows a link.
  const tidied = hash.replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const [, kind, format, letters = ""] = /^#([a-z]*)(\d+)-([a-z2-7\s-]*)/i.exec(tidied) ?? [];
  // A word before the number is left for other kinds of link.
  if (kind || Number(format) > FORMAT) throw new BadLink("newer");
  if (Number(format) !== FORMAT) throw new BadLink("damaged");
  try {
    return parseParty(JSON.parse(await decompress(fromBase32(letters.replace(/[\s-]/g, "")))));
  } catch (failure) {
    throw failure instanceof BadLink ? failure : new BadLink("damaged");
  }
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
