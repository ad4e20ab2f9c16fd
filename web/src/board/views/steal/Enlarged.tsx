// A gift's picture, shown large over the tags, in the host's window and in the room's.
import type { Gift } from "../../protocol";
import type { PictureUrls } from "../../room-messages";

interface Props {
  gifts: Gift[];
  pictures: (PictureUrls | null)[];
  /** The index of the gift to show, or null for none. */
  which: number | null;
  onTap?: () => void;
}

/** A gift's picture with its number and note, or nothing if there is no such picture. */
export function Enlarged({ gifts, pictures, which, onTap }: Props) {
  const [gift, picture] = which === null ? [] : [gifts[which], pictures[which]];
  if (!gift || !picture) return null;
  return (
    <div class="enlarged" onClick={onTap}>
      <figure>
        <img src={picture.large} alt="" />
        <figcaption>
          <b>{gift.name}</b> <bdi>{gift.note}</bdi>
        </figcaption>
      </figure>
    </div>
  );
}
