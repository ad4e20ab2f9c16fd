// The names by which the views choose a game. party/games.ts does the work.
import type { Change, Value } from "../python/protocol";
import { PRESET, presetToOpen } from "./games";
import { draft } from "./state";

export { appliesTo, familyOf, PRESET } from "./games";

/** Returns the change that opens a family's game. */
export const switchFamily: (family: string, values: unknown) => Change = (family) => ({
  [PRESET]: presetToOpen(draft.value, family),
});
/** Returns the change that opens a preset. */
export const switchPreset: (preset: Value | null, values: unknown) => Change = (preset) => ({ [PRESET]: preset });
/** Does nothing, since a new draft has no games set aside. */
export const forgetSetAside = (): void => undefined;
