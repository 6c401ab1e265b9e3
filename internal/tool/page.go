package tool

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// maxLimit is more rows than ever fit a page, so a larger limit changes nothing.
const maxLimit = 1000

// Paging is the arguments that every collection takes.
type Paging struct {
	Limit, Offset int
	JSON          bool
}

// Paging reads limit, offset and response_format.
func (in *Input) Paging(defaultLimit int) Paging {
	p := Paging{Limit: defaultLimit}
	if limit := Pointer(in, "limit", Int); limit != nil {
		p.Limit = int(min(*limit, maxLimit))
		if p.Limit == 0 {
			in.errs = append(in.errs, errors.New("limit: it must be at least 1"))
		}
	}
	p.Offset = int(min(Optional(in, "offset", Int), 1<<30))
	p.JSON = Optional(in, "response_format", Enum[string]("markdown", "json")) == "json"
	return p
}

// A Page is the part of a collection that was asked for.
type Page[R any] struct {
	Paging
	Rows  []R
	Total int
	About
}

// About is what a page says beside its rows.
type About struct {
	// Summary, if set, comes before the rows.
	Summary string `json:"-"`
	// AtLeast says that there are more rows than Total, and the box did not count them.
	AtLeast bool     `json:"total_is_lower_bound,omitempty"`
	Window  *Window  `json:"window,omitempty"`
	Cursor  int64    `json:"cursor,omitempty"` // keeps later pages of a growing log in step
	Notes   []string `json:"notes,omitempty"`
	// Unavailable says why each source that is missing from the rows could not be read.
	Unavailable map[string]string `json:"unavailable,omitempty"`
}

// A Window is the time that a search covered.
type Window struct {
	Since Time `json:"since"`
	Until Time `json:"until"`
}

// Add offers the next row of the whole collection. Only the page's own are kept.
func (p *Page[R]) Add(row R) {
	if p.Total >= p.Offset && len(p.Rows) < p.Limit {
		p.Rows = append(p.Rows, row)
	}
	p.Total++
}

// Notef adds a sentence for the reader.
func (a *About) Notef(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...))
}

// Render implements [Result]. It drops the rows that do not fit, whole.
func (p Page[R]) Render(r *redact.Redactor, most int) string {
	rows := redactRows(r, most, len(p.Rows), func(i int) gjson.Result { return jsontext.Of(p.Rows[i]) })
	return p.render(r, most, p.Paging, p.Total, rows)
}

// redactRows and render are not generic, since the binary would hold a copy of them for every type of row.
func redactRows(r *redact.Redactor, most, count int, encode func(int) gjson.Result) (rows []gjson.Result) {
	maxRow := most / 8 // escaping can make a row six times as long
	for size := 0; len(rows) < count && size < 4*most; {
		row := fit(r.JSON(encode(len(rows))), maxRow)
		rows, size = append(rows, gjson.ParseBytes(row)), size+len(row)
	}
	return rows
}

func (a *About) render(r *redact.Redactor, most int, p Paging, total int, rows []gjson.Result) string {
	about := About{Summary: r.Text(a.Summary), AtLeast: a.AtLeast, Window: a.Window, Cursor: a.Cursor, Notes: slice.Each(a.Notes, r.Text)}
	if len(a.Unavailable) > 0 {
		about.Unavailable = map[string]string{}
		for name, reason := range a.Unavailable {
			about.Unavailable[name] = Line(reason, r)
		}
	}
	for {
		v := view{Total: total, Count: len(rows), Offset: p.Offset, About: about}
		if next := p.Offset + len(rows); next < total {
			v.HasMore, v.NextOffset = true, &next
		}
		render := v.markdown
		if p.JSON {
			render = v.json
		}
		text := render(rows)
		if len(text) <= most || len(rows) <= 1 {
			return text
		}
		rows = rows[:max(1, min(len(rows)-1, len(rows)*most/len(text)))]
	}
}

// A view is everything about a rendered page but its rows.
type view struct {
	Total      int  `json:"total"`
	Count      int  `json:"count"`
	Offset     int  `json:"offset"`
	HasMore    bool `json:"has_more"`
	NextOffset *int `json:"next_offset"`
	About
}

func (v view) json(rows []gjson.Result) string {
	items := slice.Each(rows, func(row gjson.Result) string { return row.Raw })
	rest, _ := json.Marshal(v)
	head := []byte("{")
	if v.Summary != "" {
		head = append(jsontext.AppendString(append(head, `"summary":`...), v.Summary), ',')
	}
	return string(head) + `"items":[` + strings.Join(items, ",") + "]," + string(rest[1:])
}

// Caveat returns the note for an error that leaves a result usable, or none.
func Caveat(err error) []string {
	if err == nil {
		return nil
	}
	return []string{"Apart from this, " + strings.ReplaceAll(err.Error(), "\n", "; ") + "."}
}
