// The benchmarks use both the browser's types and the Worker's, and the browser's `caches` hides the Worker's.
interface CacheStorage {
  readonly default: Cache;
}
