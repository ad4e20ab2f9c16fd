// Shows the dice pictures that the kit prints. web/builder/dice_art.py makes them from the kit's own shapes.
// The board's bundle has this module too, so it must hold no state.
import { h } from "preact";

/** The contents of an `<svg>` element. Its colours are CSS variables, such as `--main` and `--accent`. */
export interface SvgPicture {
  viewBox: string;
  elements: { tag: string; attributes: Record<string, number | string>; style: Record<string, string> }[];
}

/** The picture of each face, by its number of pips. web/builder/scripts.py puts it into the bundle. */
declare const DIE_PICTURES: Record<number, SvgPicture>;

/** A die that shows `face`, from 1 to 6. A screen reader says the number. */
export function Die({ face }: { face: number }) {
  return <Picture picture={DIE_PICTURES[face]} className="die" label={String(face)} />;
}

interface PictureProps {
  picture: SvgPicture | undefined;
  className: string;
  label?: string;
}

/** An inline SVG of `picture`, or nothing if it is undefined. With no `label`, screen readers skip it. */
export function Picture({ picture, className, label }: PictureProps) {
  if (!picture) return null;
  return (
    <svg class={className} viewBox={picture.viewBox} role="img" aria-label={label} aria-hidden={!label}>
      {picture.elements.map(({ tag, attributes, style }) => h(tag, { ...attributes, style }))}
    </svg>
  );
}
