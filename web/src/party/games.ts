// Switches a draft from one game to another. Each preset keeps its own settings in the draft, so that looking at
// another game loses nothing. Python says which fields those are, and what a new preset inherits.
import { description, findField } from "../description";
import type { Change, Draft, Field, KeptGame, Option, Section, Value, Values } from "../python/protocol";
import { asList, TWISTS, withChange } from "./drafts";

export const PRESET = "preset";

/** Returns the preset that these values play, which is the default one if they name none that exists. */
export function presetOf({ [PRESET]: preset }: Values): string {
  return findPreset(preset)?.value ?? description.value.families[0]?.preset ?? "";
}

/** Returns the name of the family of games, such as "dice", that these values' preset is in. */
export function familyOf(values: Values): string {
  return findPreset(presetOf(values))?.families?.[0] ?? "";
}

/** Returns whether names are drawn in the game that these values play. */
export function hasDraw(values: Values): boolean {
  return description.value.families.some((family) => family.hasDraw && family.name === familyOf(values));
}

/** Returns whether a field, a section or an option is of use in this family of games. */
export function appliesTo(family: string, { families }: Field | Section | Option): boolean {
  return families?.includes(family) ?? true;
}

/** Returns the preset that a family's card opens: the one that this party used last there, or else its usual one. */
export function presetToOpen({ values, games = [] }: Draft, family: string): string {
  if (familyOf(values) === family) return presetOf(values);
  const usual = description.value.families.find(({ name }) => name === family)?.preset ?? "";
  return latestGameOf(family, games)?.preset ?? usual;
}

/**
 * Returns a copy of a draft with some values changed. A change of preset first swaps the game's own settings for those
 * of the new game. A change that has more than the preset says all that the new game needs, so that inherits nothing.
 */
export function withEdit(party: Draft, change: Change): Draft {
  const preset = presetOf(withChange(party, change).values);
  if (preset === presetOf(party.values)) return withChange(party, change);
  const mayInherit = Object.keys(change).length === 1;
  return withChange(withGame(party, preset, mayInherit), change);
}

/** Returns a draft with the values that Python says its preset inherits, and with nothing left on offer. */
export function withInherited(party: Draft, inherited: Change): Draft {
  const next = withChange(party, inherited);
  delete next.onOffer;
  return next;
}

/**
 * Returns a draft whose game has been set aside, and which has the settings of `preset` as the host left them. A preset
 * that the party has never used has none, but with `mayInherit` is offered those of its family's latest game.
 */
function withGame(party: Draft, preset: string, mayInherit: boolean): Draft {
  const { ofPreset, ofFamily } = description.value.gameFields;
  const { games: earlierGames = [], onOffer: pendingOffer, ...rest } = party;
  const { ofGame, ofParty } = splitValues(party.values);
  const left: KeptGame = { preset: presetOf(party.values), values: ofGame, ...asOffer(pendingOffer) };
  const games = [left, ...earlierGames.filter((game) => game.preset !== left.preset)];

  const kept = games.find((game) => game.preset === preset);
  const relative = latestGameOf(familyOf({ [PRESET]: preset }), games);
  const values = { ...ofParty, ...pick(relative?.values, ofFamily), ...pick(kept?.values, ofPreset) };
  const twists = [...asList(kept?.values[TWISTS]), ...asList(ofParty[TWISTS])];
  if (twists.length) values[TWISTS] = twists;

  const onOffer = kept ? kept.onOffer : relative && offerFrom(relative);
  return { ...rest, values, games: games.filter((game) => game !== kept), ...asOffer(mayInherit ? onOffer : {}) };
}

/** Splits a draft's values into those that belong to its game, and those that the party has in every game. */
function splitValues({ [TWISTS]: ticked, ...values }: Values): { ofGame: Values; ofParty: Values } {
  const { ofPreset, ofFamily, partyVariants } = description.value.gameFields;
  const ofGame = pick(values, [...ofPreset, ...ofFamily]);
  const ofParty = Object.fromEntries(Object.entries(values).filter(([id]) => !(id in ofGame)));
  for (const name of asList(ticked)) {
    const owner = partyVariants.includes(name) ? ofParty : ofGame;
    owner[TWISTS] = [...asList(owner[TWISTS]), name];
  }
  return { ofGame, ofParty };
}

/** Returns what a game offers to a new preset of its family: its own settings, and any that it was still offered. */
function offerFrom({ values, onOffer = {} }: KeptGame): Values {
  const offer = { ...onOffer, ...pick(values, description.value.gameFields.ofPreset) };
  const twists = new Set([...asList(values[TWISTS]), ...asList(onOffer[TWISTS])]);
  return twists.size ? { ...offer, [TWISTS]: [...twists] } : offer;
}

/** Returns the `onOffer` part of a draft or of a kept game, which it has only if there is something on offer. */
function asOffer(onOffer: Values = {}): { onOffer?: Values } {
  return Object.keys(onOffer).length ? { onOffer } : {};
}

/** Returns the game of this family that the host left last, if there is one. */
function latestGameOf(family: string, games: KeptGame[]): KeptGame | undefined {
  return games.find(({ preset }) => findPreset(preset)?.families?.includes(family));
}

/** Returns the option of the preset with this name, or undefined if there is no such preset. */
function findPreset(name: Value | undefined): Option | undefined {
  return findField(PRESET)?.options.find(({ value }) => value === name);
}

/** Returns those of the values that are for the fields with these ids. */
function pick(values: Values | undefined, ids: string[]): Values {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([id]) => ids.includes(id)));
}
