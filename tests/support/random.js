/** Seeded choices, the same on every run. */
export function random(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  const between = (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
  return { between, pick: (...values) => values[Math.floor(between(0, values.length))] };
}
