package tool

import (
	"context"
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Names is what plain reads need from a box to show people's words for its ids.
type Names interface {
	GroupNames(context.Context) (GroupNames, error)
}

// GroupNames maps a group's id to its name.
type GroupNames map[int64]string

// Of returns the names of the ids, sorted. It is never nil.
func (g GroupNames) Of(ids []int64) []string {
	names := slice.Each(ids, func(id int64) string { return Label(id, g) })
	slices.Sort(names)
	return names
}

// Label returns the word for a code, or the code when there is none.
func Label(code int64, labels map[int64]string) string {
	if label, ok := labels[code]; ok {
		return label
	}
	return strconv.FormatInt(code, 10)
}
