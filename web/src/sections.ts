// The sections of the form as the current game has them.
import { computed } from "@preact/signals";
import { description } from "./description";
import { appliesTo, familyOf } from "./party/games";
import { draft } from "./party/state";
import type { Section } from "./python/protocol";

/**
 * The sections that the current game has a use for, with each field in the last of them that lists it. Another game's
 * section keeps only the fields that have a value and no other place, so that the host can still change those.
 * The game's times are the exception: they wait, unseen and unchecked, for a game that has a use for them.
 */
export const sections = computed((): Section[] => {
  const { values } = draft.value;
  const family = familyOf(values);
  const homes = new Map<string, Section>();
  for (const section of description.value.sections) {
    const applies = appliesTo(family, section);
    if (section.hasEstimate && !applies) continue;
    for (const id of fieldsIn(section)) {
      if (applies || (id in values && !homes.has(id))) homes.set(id, section);
    }
  }
  return description.value.sections
    .map((section) => withOnly(section, (id) => homes.get(id) === section))
    .filter((section) => fieldsIn(section).length > 0);
});

/** Returns the ids of all the fields in a section. */
export function fieldsIn({ rows, folds }: Section): string[] {
  return [...rows, ...folds.map(({ fields }) => fields)].flat();
}

/** Returns a section with only the fields whose ids pass a test. */
function withOnly(section: Section, isKept: (id: string) => boolean): Section {
  return {
    ...section,
    rows: section.rows.map((ids) => ids.filter(isKept)),
    folds: section.folds.map((fold) => ({ ...fold, fields: fold.fields.filter(isKept) })),
  };
}
