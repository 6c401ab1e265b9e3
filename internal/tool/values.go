package tool

import (
	"math"
	"slices"
)

// Each returns what convert makes of every element.
func Each[T, U any](from []T, convert func(T) U) []U {
	out := make([]U, len(from))
	for i, v := range from {
		out[i] = convert(v)
	}
	return out
}

// Slice returns up to limit elements from offset.
func Slice[T any](all []T, offset, limit int) []T {
	return all[min(offset, len(all)):min(offset+limit, len(all))]
}

// AppendNew appends v unless it is zero or already there.
func AppendNew[T comparable](list []T, v T) []T {
	var zero T
	if v == zero || slices.Contains(list, v) {
		return list
	}
	return append(list, v)
}

// Distinct deletes the repeats from a list that may be long, and keeps its order.
func Distinct[T comparable](list []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(list, func(v T) (repeat bool) {
		repeat, seen[v] = seen[v], true
		return repeat
	})
}

// Round keeps that many decimals.
func Round(v float64, digits int) float64 {
	scale := math.Pow10(digits)
	return math.Round(v*scale) / scale
}

// Percent returns a share to one decimal, and 0 of nothing.
func Percent(part, total int64) float64 {
	return Round(100*float64(part)/float64(max(total, 1)), 1)
}
