package ftl

// keepFirst returns the first n items, or all of them if there are fewer.
func keepFirst[T any](items []T, n int) []T { return items[:min(len(items), n)] }

// keepLast returns the last n items, or all of them if there are fewer.
func keepLast[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }

// each converts every item. The result is never nil, since FTL writes an empty
// collection as [].
func each[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}
