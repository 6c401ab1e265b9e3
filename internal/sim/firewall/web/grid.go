package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Grid is a request for one page of rows.
type Grid struct {
	Current    int        // the page, from 1
	Size       int        // -1 means every row
	Clauses    [][]string // a row must hold one word of each, in any case
	SortBy     string     // "" keeps the order
	descending bool
	labelsOnly bool // a field with a label is searched by that, and the uuid is not searched
}

// Page sizes.
const (
	AllRows     = -1
	DefaultRows = 9999
)

// RecordSet reads the body only, so a GET has neither paging nor a phrase.
func RecordSet(c *Call) Grid { return ReadGrid(c.Posted, DefaultRows) }

// ModelGrid reads a search of a model, from the body or the query string.
func ModelGrid(c *Call) Grid {
	g := ReadGrid(c.Given, AllRows)
	g.labelsOnly = true
	return g
}

// ReadGrid reads paging, phrase and order through get. The size applies if the request has none.
func ReadGrid(get func(name string) gjson.Result, size int) Grid {
	g := Grid{Current: 1, Size: size}
	if value := get("current"); value.Exists() {
		g.Current = int(int32(value.Int()))
	}
	if value := get("rowCount"); value.Exists() {
		g.Size = int(int32(value.Int()))
	}
	for word := range strings.FieldsSeq(get("searchPhrase").String()) {
		g.Clauses = append(g.Clauses, []string{word})
	}
	for key, order := range get("sort").ForEach {
		g.SortBy, g.descending = key.Str, order.Str == "desc"
		break
	}
	return g
}

// Sorted sets the order to use when the request names none.
func (g Grid) Sorted(key string) Grid {
	g.SortBy = cmp.Or(g.SortBy, key)
	return g
}

// Of searches, sorts and pages the rows.
func (g Grid) Of(rows []php.Object) php.Object {
	rows = slice.Where(rows, g.matches)
	if g.SortBy != "" {
		slices.SortStableFunc(rows, g.compare)
	}
	return GridReply(PageOf(g, rows), len(rows), g.Current)
}

// GridReply wraps one page of rows.
func GridReply(rows []php.Object, total, current int) php.Object {
	return php.Object{{"rows", rows}, {"rowCount", len(rows)}, {"total", total}, {"current", current}}
}

func (g Grid) matches(row php.Object) bool {
	if len(g.Clauses) == 0 {
		return true
	}
	var values []string
	for _, m := range row {
		if !g.labelsOnly || m.Key != "uuid" && row.Index("%"+m.Key) < 0 {
			values = append(values, php.ScalarText(m.Value))
		}
	}
	return g.Finds(values...)
}

// Finds reports whether the values hold the phrase between them.
func (g Grid) Finds(values ...string) bool {
	text := strings.ToLower(strings.Join(values, " "))
	holds := func(word string) bool { return strings.Contains(text, strings.ToLower(word)) }
	return slice.Every(g.Clauses, func(words []string) bool { return slices.ContainsFunc(words, holds) })
}

func (g Grid) compare(a, b php.Object) int {
	if g.descending {
		a, b = b, a
	}
	return php.CompareNatural(a.Text(g.SortBy), b.Text(g.SortBy))
}

// PageOf returns the rows of the page that was asked for.
func PageOf[T any](g Grid, rows []T) []T {
	if g.Size < 0 {
		return rows
	}
	return slice.Range(rows, max(0, g.Current-1)*g.Size, g.Size)
}

// Tail pages as the scripts that read a log backwards do. They count rows from 1
// and offsets from 0, so the second page starts with the last row of the first,
// and they stop one row past the page, so the total is only a lower bound.
func (g Grid) Tail(newestFirst []php.Object) php.Object {
	if g.Size == 0 {
		return GridReply(newestFirst, len(newestFirst), g.Current)
	}
	offset := max(0, (g.Current-1)*g.Size)
	total := min(len(newestFirst), max(1, offset+g.Size+1))
	return GridReply(slice.Range(newestFirst, max(0, offset-1), max(0, g.Size)), total, g.Current)
}
