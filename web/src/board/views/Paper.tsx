// The kit's look, as the host's window and the room's both wear it.
import type { ComponentChildren } from "preact";
import { drawingUrl } from "../art";
import type { Look } from "../protocol";

/** The top of a sheet, as the kit prints it: a garland, and a picture to the right. */
export function Paper({ shown: { look }, children }: { shown: { look: Look | null }; children: ComponentChildren }) {
  const garland = drawingUrl(look, "garland");
  const picture = drawingUrl(look, look?.picture ?? "");
  return (
    <div class="paper">
      {garland && <div class="garland" style={{ backgroundImage: `url(${garland})` }} />}
      {children}
      {picture && <img class="picture" src={picture} alt="" />}
    </div>
  );
}

/** Returns an inline style that sets a CSS variable, such as --main, to each of the kit's colours. */
export function coloursOf(look: Look | null): Record<string, string> {
  return Object.fromEntries(Object.entries(look?.colours ?? {}).map(([role, code]) => [`--${role}`, code]));
}
