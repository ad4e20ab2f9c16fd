// The party's calendar event: as a file to download, and as a time on the guest's own clock.
import { allowedTarget } from "./addresses";
import type { CalendarEvent, Invitation, Party } from "./party";

/** RFC 5545 allows 75 bytes on a line, and each line after the first spends one on a space. */
const MOST_LINE_BYTES = 74;
const BETWEEN_LANGUAGES = "\n\n* * *\n\n";

/** Returns the text of an .ics file for the party. It is the same event as the one in the host's own file. */
export function calendarText(party: Party, event: CalendarEvent): string {
  const [{ summary, title, game, place }] = party.invitations;
  // A calendar file can't escape an address, so one with a space or a line break is left out.
  const url = allowedTarget(party.url) && /^[!-~]+$/.test(party.url) ? party.url : "";
  const description = party.invitations.map((invitation) => describe(invitation, url)).join(BETWEEN_LANGUAGES);
  const valueType = event.start.includes("T") ? "" : ";VALUE=DATE";
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//printkit//invitation//EN",
    "BEGIN:VEVENT",
    `SUMMARY:${escapeText(summary || title || game)}`,
    `DTSTART${valueType}:${event.start}`,
    `DTEND${valueType}:${event.end}`,
    `DTSTAMP:${event.start.slice(0, "YYYYMMDD".length)}T000000Z`,
    `UID:${escapeText(event.uid)}`,
    `DESCRIPTION:${escapeText(description)}`,
    place && `LOCATION:${escapeText(place)}`,
    url && `URL:${url}`,
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => (line ? `${fold(line)}\r\n` : "")).join("");
}

/** Returns when the party starts on this device's clock, or "" if it has no zone or its clocks read the same. */
export function startInOwnZone({ start, offset }: CalendarEvent, language: string): string {
  if (offset === undefined || !start.endsWith("Z")) return "";
  const instant = new Date(start.replace(/(....)(..)(..)T(..)(..)/, "$1-$2-$3T$4:$5:"));
  if (Number.isNaN(instant.getTime()) || -instant.getTimezoneOffset() === offset) return "";
  // The browser's own form of the language knows whether this guest reads a clock of 12 hours or of 24.
  const locale = navigator.languages.find((tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && tag.startsWith(language));
  return instant.toLocaleString(locale ?? language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** Returns an invitation as paragraphs of plain text. */
function describe(invitation: Invitation, url: string): string {
  const paragraphs = [
    [invitation.title, `${invitation.invitedTo} ${invitation.game}`],
    [invitation.date, invitation.place, ...invitation.times, invitation.host],
    invitation.bring,
    [invitation.teaser],
    [invitation.note],
    [...invitation.reply, url],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

/** Escapes text for a calendar file. A line break is spelt out, and any other control character becomes a space. */
function escapeText(text: string): string {
  return text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n|[\r\n\u2028\u2029]/g, "\\n")
    .replace(/\p{Cc}/gu, " ");
}

/** Breaks a long line into several, each after the first beginning with a space. No character is split. */
function fold(line: string): string {
  const encoder = new TextEncoder();
  let folded = "";
  let lineBytes = 0;
  for (const character of line) {
    const bytes = encoder.encode(character).length;
    if (lineBytes + bytes > MOST_LINE_BYTES) {
      folded += "\r\n ";
      lineBytes = 0;
    }
    folded += character;
    lineBytes += bytes;
  }
  return folded;
}
