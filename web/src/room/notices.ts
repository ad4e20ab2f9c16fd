// The few sentences that the room's window needs even when there is no host to send it any.
import { computed } from "@preact/signals";
import { scene } from "./following";

type Notice = "title" | "waiting" | "how" | "lost" | "other-release";

/** The table [notices] of room.toml, by language. web/builder/scripts.py puts it into the bundle. */
declare const ROOM_NOTICES: Record<string, Record<Notice, string>>;

/** The game's language, such as "de-AT" or, until there is a game, the one in this window's address. */
export const language = computed(
  () => scene.value?.party?.language ?? (new URLSearchParams(location.search).get("room") || navigator.language),
);

/** Returns one of the room's own sentences in the game's language. */
export function notice(key: Notice): string {
  return (ROOM_NOTICES[language.value.slice(0, 2)] ?? ROOM_NOTICES.en)?.[key] ?? "";
}
