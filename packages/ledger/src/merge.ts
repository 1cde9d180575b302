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
