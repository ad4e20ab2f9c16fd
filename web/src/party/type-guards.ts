// Whether stored values are of the kinds that their fields hold. What they mean is for Python to say.
import { findField } from "../description";
import type { Control, Draft, Values } from "../python/protocol";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function areValues(values: unknown): values is Values {
  return isRecord(values) && Object.entries(values).every(([id, value]) => fitsControl(value, findField(id)?.control));
}

export function isDraft(draft: unknown): draft is Draft {
  if (!isRecord(draft) || !Array.isArray(draft.rows)) return false;
  const isRow = (row: unknown) =>
    isRecord(row) && typeof row.id === "string" && typeof row.name === "string" && typeof row.plays === "boolean";
  return areValues(draft.values) && isRecord(draft.review) && draft.rows.every(isRow);
}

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
      return Array.isArray(value) && value.every((each) => typeof each === "string");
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
