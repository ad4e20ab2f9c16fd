// The room's end of the link with the host's window: follows its scenes, notices when it is gone, and passes keys on.
import { batch, signal } from "@preact/signals";
import { commandOf, isHeldTooLong, type Command } from "../board/clicker-keys";
import { askedAt, now } from "../board/countdown";
import { ROOM_CHANNEL, type HostMessage, type RoomMessage, type Scene, type Sender } from "../board/room-messages";

const ROLL_CALL_MS = 1000;
/** Counting calls, and not seconds, stays right when the browser slows a hidden window's timers. */
const CALLS_UNTIL_REPLACED = 2;
/** This is long enough for the host's window to be reloaded. */
const CALLS_UNTIL_LOST = 4;

/** The latest scene from the host's window, or null before the first. It is never stored. */
export const scene = signal<Scene | null>(null);
/** Why the scene may be out of date, or null while it is following the host. */
export const trouble = signal<"lost" | "other-release" | null>(null);

let followed: Sender | null = null;
let unansweredCalls = 0;

/** Starts following the host's window, and passing it the clicker's keys. `release` is this window's. Call it once. */
export function followTheHost(release: string): void {
  const channel = new BroadcastChannel(ROOM_CHANNEL);
  const send = (command?: Command) => {
    channel.postMessage({ following: followed?.id ?? null, command } satisfies RoomMessage);
  };
  channel.onmessage = ({ data }: MessageEvent<HostMessage | RoomMessage>) => {
    if ("from" in data) receive(data, release);
  };
  send();
  setInterval(() => {
    if (++unansweredCalls > CALLS_UNTIL_LOST) trouble.value = "lost";
    send();
  }, ROLL_CALL_MS);
  addEventListener("keydown", (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (!isHeldTooLong(event, command)) send(command);
  });
}

/** Takes a message from one of the host's tabs, if that is the one in use or the only one that still answers. */
function receive({ from, scene: sent }: HostMessage, release: string): void {
  const isInUse = !followed || from.id === followed.id || from.usedAt > followed.usedAt;
  if (!isInUse && unansweredCalls < CALLS_UNTIL_REPLACED) return;
  followed = from;
  unansweredCalls = 0;
  if (from.release !== release) {
    reloadOnceFor(from.release);
    return;
  }
  batch(() => {
    trouble.value = null;
    if (!sent) return;
    scene.value = sent;
    askedAt.value = sent.askedAt;
    now.value = Date.now() / 1000;
  });
}

/** Reloads, in case the host's release is newer than this window's. If that has been tried, the host must reload. */
function reloadOnceFor(release: string): void {
  if (history.state === release) {
    trouble.value = "other-release";
  } else {
    history.replaceState(release, "");
    location.reload();
  }
}
