/** The value that `cache` holds for `key`, which `compute` gives the first time. */
export function remember<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, compute: () => Value): Value {
	const known = cache.get(key);
	if (known !== undefined) return known;
	const value = compute();
	cache.set(key, value);
	return value;
}
