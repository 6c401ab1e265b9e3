package slice

import "slices"

// Missing returns the items of from that other lacks.
func Missing(from, other []string) []string {
	has := make(map[string]bool, len(other))
	for _, item := range other {
		has[item] = true
	}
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
