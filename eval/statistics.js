const Z = 1.959964;

/** A proportion with its 95% Wilson score interval. With nothing to count, the figures are null. */
export function proportion(count, total) {
  if (total === 0) return { count, total, rate: null, low: null, high: null };
  const centre = count + Z ** 2 / 2;
  const spread = Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  const bound = (value) => Math.min(1, Math.max(0, value / (total + Z ** 2)));
  return { count, total, rate: count / total, low: bound(centre - spread), high: bound(centre + spread) };
}

export function share(items, test) {
  return proportion(items.filter(test).length, items.length);
}

/** Null if any value is: an unknown cost is not zero. */
export function median(values) {
  if (values.length === 0 || values.includes(null)) return null;
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
