package firewall

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A grid is a request for one page of rows.
type grid struct {
	current    int        // the page, from 1
	size       int        // -1 means every row
	clauses    [][]string // a row must hold one word of each, in any case
	sortBy     string     // "" keeps the order
	descending bool
	labelsOnly bool // a field with a label is searched by that, and the uuid is not searched
}

const (
	allRows     = -1
	defaultRows = 9999
)

// recordSet reads the body only, so a GET has neither paging nor a phrase.
func recordSet(c *call) grid { return readGrid(c.posted, defaultRows) }

func modelGrid(c *call) grid {
	g := readGrid(c.given, allRows)
	g.labelsOnly = true
	return g
}

func readGrid(get func(name string) gjson.Result, size int) grid {
	g := grid{current: 1, size: size}
	if value := get("current"); value.Exists() {
		g.current = int(int32(value.Int()))
	}
	if value := get("rowCount"); value.Exists() {
		g.size = int(int32(value.Int()))
	}
	for word := range strings.FieldsSeq(get("searchPhrase").String()) {
		g.clauses = append(g.clauses, []string{word})
	}
	for key, order := range get("sort").ForEach {
		g.sortBy, g.descending = key.Str, order.Str == "desc"
		break
	}
	return g
}

// sorted sets the order to use when the request names none.
func (g grid) sorted(key string) grid {
	g.sortBy = cmp.Or(g.sortBy, key)
	return g
}

// of searches, sorts and pages the rows.
func (g grid) of(rows []object) object {
	rows = where(rows, g.matches)
	g.sort(rows)
	return gridReply(pageOf(g, rows), len(rows), g.current)
}

func gridReply(rows []object, total, current int) object {
	return object{{"rows", rows}, {"rowCount", len(rows)}, {"total", total}, {"current", current}}
}

func (g grid) matches(row object) bool {
	if len(g.clauses) == 0 {
		return true
	}
	var values []string
	for _, m := range row {
		if !g.labelsOnly || m.key != "uuid" && row.index("%"+m.key) < 0 {
			values = append(values, scalarText(m.value))
		}
	}
	return g.finds(values...)
}

// finds reports whether the values hold the phrase between them.
func (g grid) finds(values ...string) bool {
	text := strings.ToLower(strings.Join(values, " "))
	holds := func(word string) bool { return strings.Contains(text, strings.ToLower(word)) }
	return every(g.clauses, func(words []string) bool { return slices.ContainsFunc(words, holds) })
}

func (g grid) sort(rows []object) {
	if g.sortBy == "" {
		return
	}
	slices.SortStableFunc(rows, func(a, b object) int {
		if g.descending {
			a, b = b, a
		}
		return compareNatural(a.text(g.sortBy), b.text(g.sortBy))
	})
}

func pageOf[T any](g grid, rows []T) []T {
	if g.size < 0 {
		return rows
	}
	rows = rows[min(len(rows), max(0, g.current-1)*g.size):]
	return rows[:min(len(rows), g.size)]
}

// tail pages as the scripts that read a log backwards do. They count rows from 1
// and offsets from 0, so the second page starts with the last row of the first,
// and they stop one row past the page, so the total is only a lower bound.
func (g grid) tail(newestFirst []object) object {
	if g.size == 0 {
		return gridReply(newestFirst, len(newestFirst), g.current)
	}
	offset := max(0, (g.current-1)*g.size)
	total := min(len(newestFirst), max(1, offset+g.size+1))
	rows := newestFirst[min(len(newestFirst), max(0, offset-1)):]
	return gridReply(rows[:min(len(rows), max(0, g.size))], total, g.current)
}

// compareNatural orders runs of digits by value and the rest in upper case, which
// puts an underscore after the letters. As in PHP, a run that starts with a zero is
// compared as a fraction, unless it starts the text.
func compareNatural(a, b string) int {
	a, b = strings.ToUpper(a), strings.ToUpper(b)
	for first := true; a != "" && b != ""; first = false {
		m, n := leadingDigits(a), leadingDigits(b)
		order := cmp.Compare(a[0], b[0])
		switch {
		case m == 0 || n == 0:
		case !first && (a[0] == '0' || b[0] == '0'):
			order = cmp.Compare(a[:m], b[:n])
		default:
			order = cmp.Compare(number(a[:m]), number(b[:n]))
		}
		if order != 0 {
			return order
		}
		a, b = a[max(m, 1):], b[max(n, 1):]
	}
	return cmp.Compare(len(a), len(b))
}

func leadingDigits(s string) (n int) {
	for n < len(s) && '0' <= s[n] && s[n] <= '9' {
		n++
	}
	return n
}

func every[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}
