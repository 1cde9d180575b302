/** Merges two sorted sequences lazily. On a tie the first sequence goes first. */
export function* merge<Item>(
  first: Iterable<Item>,
  second: Iterable<Item>,
  compare: (a: Item, b: Item) => number,
): Generator<Item> {
  const others = second[Symbol.iterator]();
  try {
    let other = others.next();
    for (const item of first) {
      for (; !other.done && compare(other.value, item) < 0; other = others.next()) yield other.value;
      yield item;
    }
    for (; !other.done; other = others.next()) yield other.value;
  } finally {
    // A cursor that is left open holds its snapshot of the database.
    others.return?.();
  }
}

/** Merges any number of sorted sequences, in pairs, so that an item passes through few comparisons. */
export function mergeAll<Item>(
  sequences: IteratorObject<Item>[],
  compare: (a: Item, b: Item) => number,
): IteratorObject<Item> {
  if (sequences.length <= 1) return sequences[0] ?? [].values();
  const half = Math.floor(sequences.length / 2);
  return merge(mergeAll(sequences.slice(0, half), compare), mergeAll(sequences.slice(half), compare), compare);
}
