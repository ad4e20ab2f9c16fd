// Why a request came to nothing, in words for the host.
import { say } from "../description";
import { BadLink } from "../party/link";
import { troubleFrom } from "./client";

/** Its message is Python's own sentence. */
class Refused extends Error {}

export function unlessRefused<Result extends object>(reply: Result | { refusal: string }): Result {
  if ("refusal" in reply) throw new Refused(reply.refusal);
  return reply;
}

export function reasonFor(failure: unknown): string {
  if (failure instanceof Refused) return failure.message;
  return say(failure instanceof BadLink ? failure.message : troubleFrom(failure));
}
