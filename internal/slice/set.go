package slice

import "slices"

// Set returns the keys of the elements as a set.
func Set[T any, K comparable](all []T, key func(T) K) map[K]bool {
	set := make(map[K]bool, len(all))
	for _, v := range all {
		set[key(v)] = true
	}
	return set
}

// Missing returns the items of from that other lacks.
func Missing(from, other []string) []string {
	has := Set(other, func(item string) string { return item })
	return slices.DeleteFunc(slices.Clone(from), func(item string) bool { return has[item] })
}

// Union returns the sorted items that are in either list, each once.
func Union(a []string, b ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// Common returns the items of a that are in b too.
func Common(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(s string) bool { return !slices.Contains(b, s) })
}
