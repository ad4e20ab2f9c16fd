// Groups items by a key. The oldest browsers that we support have no Map.groupBy.

/** Appends `item` to the list that `groups` has for `key`, starting that list if there is none. */
export function addToGroup<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
