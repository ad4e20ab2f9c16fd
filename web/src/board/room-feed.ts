// The host's end of the room's screen: opens its window, sends it each scene, and takes the keys that it passes on.
import { computed, effect } from "@preact/signals";
import { highlight, obey } from "./clicker";
import { askedAt } from "./countdown";
import { isOpen, remark, roomView, say, screen } from "./game";
import { page } from "./page";
import { enlarged, giftPictures } from "./pictures";
import { ROOM_CHANNEL, type HostMessage, type RoomMessage, type Scene, type Sender } from "./room-messages";

const WINDOW_FEATURES = "popup,width=1280,height=720";

/** The data sent to the room's window. It leaves out the host's screen, which has secrets such as the alarm's time. */
const scene = computed<Scene>(() => {
  const shown = screen.value;
  return {
    view: roomView.value,
    party: shown && { language: shown.language, heading: shown.heading, title: shown.title, look: shown.look },
    askedAt: askedAt.value,
    highlight: highlight.value,
    ruling: remark.value?.isRuling ? remark.value : null,
    pictures: giftPictures.value,
    enlarged: enlarged.value,
  };
});

/** Opens the room's window, and tells the host what to do with it, or what to do if the browser blocked it. */
export function showOnTv(): void {
  const address = new URL(`./?room=${screen.value?.language ?? ""}`, location.href).href;
  remark.value = window.open(address, ROOM_CHANNEL, WINDOW_FEATURES)
    ? { lead: say("room-opened"), rest: say("room-keys") }
    : { lead: say("room-blocked"), rest: `${say("room-unblock")} ${address}` };
}

/** Starts sending each new scene to any room's window, and answering its messages. Call it once. */
export function feedTheRoom(): void {
  const channel = new BroadcastChannel(ROOM_CHANNEL);
  const from: Sender = { id: Math.random(), usedAt: 0, release: page.release };
  const send = (current?: Scene) => channel.postMessage({ from, scene: current } satisfies HostMessage);
  const noteUse = () => {
    from.usedAt = isOpen.value ? Date.now() : 0;
  };
  effect(noteUse);
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, noteUse);
  effect(() => send(scene.value));
  channel.onmessage = ({ data }: MessageEvent<RoomMessage | HostMessage>) => {
    if ("from" in data) return; // It is from another of the host's tabs.
    const isFollowed = data.following === from.id;
    if (!data.command) send(isFollowed ? undefined : scene.value);
    else if (isFollowed) obey(data.command);
  };
}
