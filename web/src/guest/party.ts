// What an invitation's link holds, and the check that turns a link's JSON into it. printkit/words/guest_link.py writes it.
import { asLanguage, asList, asRecord, asText, BadLink } from "./fields";

const MOST_LANGUAGES = 2;
/** A day, a local time or a time in UTC, as a calendar file writes them. */
const CALENDAR_TIME = /^\d{8}(T\d{6}Z?)?$/;

/** Everything that a guest link carries. A field that the link left out is empty. */
export interface Party {
  style: string;
  accent: string;
  picture: "elephant" | "gifts";
  /** The event's own link. Like each of `addresses`, it may be anything until addresses.ts has checked it. */
  url: string;
  addresses: Address[];
  event: CalendarEvent | undefined;
  /** The invitation in the party's language, and then in any second language. */
  invitations: [Invitation, ...Invitation[]];
}

/** A piece of the host's text, and where it is meant to lead. */
export interface Address {
  text: string;
  href: string;
}

/** The calendar event, with its times as a calendar file writes them. */
export interface CalendarEvent {
  uid: string;
  start: string;
  end: string;
  /** The minutes by which the party's clocks are ahead of UTC at the start, if it has a zone. */
  offset: number | undefined;
}

/** All that the page says of the party in one language. */
export type Invitation = ReturnType<typeof parseInvitation>;

/** Returns the party in a link's parsed JSON. Unknown fields are ignored. Throws if a known one has the wrong type. */
export function parseParty(json: unknown): Party {
  const fields = asRecord(json);
  const [first, ...others] = asList(fields.words, MOST_LANGUAGES).map(parseInvitation);
  if (!first) throw new BadLink("damaged");
  return {
    style: asText(fields.style),
    accent: asText(fields.accent),
    picture: fields.elephant ? "elephant" : "gifts",
    url: asText(fields.url),
    addresses: asList(fields.addresses)
      .map(asRecord)
      .map(({ text, href }) => ({ text: asText(text), href: asText(href) })),
    event: fields.event === undefined ? undefined : parseEvent(fields.event),
    invitations: [first, ...others],
  };
}

/** Returns one language's sentences. Throws if they have no valid language tag, or no name for the game. */
function parseInvitation(json: unknown) {
  const fields = asRecord(json);
  if (!fields.game) throw new BadLink("damaged");
  return {
    language: asLanguage(fields.lang),
    invitedTo: asText(fields.invited),
    game: asText(fields.game),
    title: asText(fields.title),
    date: asText(fields.date),
    times: asList(fields.times).map(asText),
    place: asText(fields.place),
    host: asText(fields.host),
    bring: asList(fields.bring).map(asText),
    teaser: asList(fields.teaser).map(asText).join("\n"),
    note: asText(fields.note),
    reply: asList(fields.reply).map(asText),
    rules: asList(fields.rules).map(asText),
    summary: asText(fields.summary),
  };
}

/** Returns the calendar event. Throws if its times aren't written as a calendar file needs them. */
function parseEvent(json: unknown): CalendarEvent {
  const fields = asRecord(json);
  const [start, end] = [asText(fields.start), asText(fields.end)];
  if (!CALENDAR_TIME.test(start) || !CALENDAR_TIME.test(end)) throw new BadLink("damaged");
  return { uid: asText(fields.uid), start, end, offset: typeof fields.offset === "number" ? fields.offset : undefined };
}
