/** The lists of items that share a key, the longest first, and otherwise in order of first appearance. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

/** The different values, the commonest first. */
export function commonest<Value>(values: readonly Value[]): Value[] {
  return groupsOf(values, (value) => value).map(([value]) => value!);
}

/** Whether `test` holds for more than `share` of the items. The default leaves room for a title and a few mistakes. */
export function mostly<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => boolean,
  share = 0.6,
): boolean {
  return items.filter(test).length > items.length * share;
}
