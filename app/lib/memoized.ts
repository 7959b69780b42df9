/** Builds once for each value, and forgets the result with the value. For what is slow to derive from a catalogue. */
export function memoized<Value extends object, Built extends object>(
  build: (value: Value) => Built,
): (value: Value) => Built {
  const known = new WeakMap<Value, Built>();
  return (value) => {
    const built = known.get(value) ?? build(value);
    known.set(value, built);
    return built;
  };
}
