// Why a request came to nothing, in words for the host.
import { say } from "../description";
import { BadLink } from "../party/link";
import { troubleFrom } from "./client";
import type { Refusal } from "./protocol";

/** Python declined a request. The message is its own sentence for the host. */
class Refused extends Error {}

/** Returns Python's reply, or throws it if it is a refusal. */
export function unlessRefused<Result extends object>(reply: Result | Refusal): Result {
  if ("refusal" in reply) throw new Refused(reply.refusal);
  return reply;
}

/** Returns the sentence that tells the host about a refusal, a bad link, or a failure of Python. */
export function reasonFor(failure: unknown): string {
  if (failure instanceof Refused) return failure.message;
  return say(failure instanceof BadLink ? failure.sentenceKey : troubleFrom(failure));
}
