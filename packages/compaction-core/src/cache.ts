/** The value that `store` holds for `key`, which `compute` gives the first time. */
export function remember<Key extends object, Value>(store: WeakMap<Key, Value>, key: Key, compute: () => Value): Value {
	const known = store.get(key);
	if (known !== undefined) return known;
	const value = compute();
	store.set(key, value);
	return value;
}

/** Work that outlives a call. It is freed with its key, or by `clearCaches`. */
export interface Cache<Key extends object, Value> {
	values: WeakMap<Key, Value>;
}

const caches: Cache<object, unknown>[] = [];

export function createCache<Key extends object, Value>(): Cache<Key, Value> {
	const cache = { values: new WeakMap<Key, Value>() };
	caches.push(cache);
	return cache;
}

/** Frees all cached work, for entries that are kept but will not be digested or searched soon. */
export function clearCaches(): void {
	for (const cache of caches) cache.values = new WeakMap();
}
