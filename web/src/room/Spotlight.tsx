// One gift's whole note, in large letters, since its tag may have room for only the start of it.
import { useRef } from "preact/hooks";
import { useFitting } from "../board/fitting";
import type { StealView } from "../board/protocol";
import type { Scene } from "../board/room-messages";

/** The note and picture of the gift that the clicker is on, or else of the one that last moved, if it has a note. */
export function Spotlight({ scene, view }: { scene: Scene; view: StealView }) {
  const root = useRef<HTMLElement>(null);
  useFitting(root);
  const highlighted = view.gifts.findIndex(({ note }, place) => note && scene.highlight?.stop === `gift-${place}`);
  const place = highlighted >= 0 ? highlighted : (view.latest ?? -1);
  const [gift, picture] = [view.gifts[place], scene.pictures[place]];
  const note = gift && !gift.isWrapped && !view.summary ? gift.note : "";
  return (
    <figure ref={root} class="spotlight" hidden={!note}>
      {note && picture && <img src={picture.small} alt="" />}
      <figcaption class="fitted">
        <span>
          <b>{note && gift?.name}</b> <bdi>{note}</bdi>
        </span>
      </figcaption>
    </figure>
  );
}
