// Browsers may block session storage. What it would have held then lasts as long as the page.
// It is global, because the site's script and the islands each have their own copy of this module.
const memory = ((globalThis as { tabMemory?: Map<string, unknown> }).tabMemory ??= new Map());

export function recall(key: string): unknown {
  if (memory.has(key)) return memory.get(key);
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Keeps a value for this tab; `null` forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
  }
}

export function keptKeys(): string[] {
  try {
    return [...memory.keys(), ...Object.keys(sessionStorage)];
  } catch {
    return [...memory.keys()];
  }
}

export function forgetEverything(): void {
  for (const key of keptKeys()) remember(key, null);
  memory.clear();
}
