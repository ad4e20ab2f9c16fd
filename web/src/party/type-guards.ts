// Checks that data from the device or a link has the right types. Whether the values are valid is for Python to say.
import { findField } from "../description";
import type { Control, Draft, KeptDraw, KeptGame, Values } from "../python/protocol";

/** Returns whether a value is an object, and not null or an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns whether this is an object whose keys are all fields' ids, each with a value of that field's type. */
export function areValues(values: unknown): values is Values {
  return isRecord(values) && Object.entries(values).every(([id, value]) => fitsControl(value, findField(id)?.control));
}

/** Returns whether parsed JSON has the values, rows and review of a draft, with the right types. */
export function isDraft(draft: unknown): draft is Draft {
  if (!isRecord(draft) || !Array.isArray(draft.rows)) return false;
  const isRow = (row: unknown) =>
    isRecord(row) && typeof row.id === "string" && typeof row.name === "string" && typeof row.plays === "boolean";
  return areValues(draft.values) && isRecord(draft.review) && draft.rows.every(isRow);
}

/** Returns whether parsed JSON is a game that a draft has kept, with values of the right types. */
export function isKeptGame(game: unknown): game is KeptGame {
  return isRecord(game) && typeof game.preset === "string" && areValues(game.values) && areValues(game.onOffer ?? {});
}

/** Returns whether parsed JSON is a party's draw. Whether its file can be read is for Python to say. */
export function isKeptDraw(draw: unknown): draw is KeptDraw {
  return isRecord(draw) && typeof draw.file === "string" && isRecord(draw.names) && areTexts(Object.values(draw.names));
}

/** Returns whether a value is a list of texts. */
export function areTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** Returns whether a value has the type that this kind of control holds. It is false if `control` is undefined. */
function fitsControl(value: unknown, control: Control | undefined): boolean {
  const isText = typeof value === "string";
  const isFile = isRecord(value) && typeof value.name === "string" && typeof (value.id ?? "") === "string";
  switch (control) {
    case undefined:
      return false;
    case "ticks":
    case "lines":
    case "rows":
    case "households":
    case "pairs":
    case "wishes":
    case "people":
      return areTexts(value);
    case "tick":
      return isText || typeof value === "boolean";
    case "guests":
      return isText || isFile;
    case "file":
      return isFile;
    default:
      return isText;
  }
}
