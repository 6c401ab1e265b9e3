// Package slice has the operations on slices that the standard slices package lacks.
package slice

import "slices"

// Each returns what convert makes of every element. The result is never nil, so JSON shows an empty one as [].
func Each[T, U any](from []T, convert func(T) U) []U {
	out := make([]U, len(from))
	for i, v := range from {
		out[i] = convert(v)
	}
	return out
}

// Where returns a new slice of the elements that keep accepts, or nil if there are none.
func Where[T any](all []T, keep func(T) bool) (out []T) {
	for _, v := range all {
		if keep(v) {
			out = append(out, v)
		}
	}
	return out
}

// Find returns the first element that matches, or the zero value.
func Find[T any](all []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i]
	}
	return found
}

// Every reports whether holds is true of all the elements.
func Every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(v T) bool { return !holds(v) })
}

// Overlap reports whether a and b have an element in common.
func Overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(v T) bool { return slices.Contains(b, v) })
}

// First returns the first n elements, or all of them if there are fewer.
func First[T any](all []T, n int) []T { return all[:min(len(all), n)] }

// Last returns the last n elements, or all of them if there are fewer.
func Last[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }

// Range returns up to limit elements from offset.
func Range[T any](all []T, offset, limit int) []T { return First(all[min(offset, len(all)):], limit) }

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
