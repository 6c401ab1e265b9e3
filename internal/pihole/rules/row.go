// Package rules owns the rows of FTL's four tables (groups, clients, subscribed lists and
// domain entries): their types, how each is read and written, and what each matches.
package rules

import (
	"fmt"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// A Row is an object in one of the four tables. It names its groups, since a
// group that the same change creates has no id yet.
type Row[T any] interface {
	change.Object
	change.Identified
	fmt.Stringer
	// Effect differs between two states unless only the comment does.
	Effect() string
	Traits() Traits
	UnknownMembers() gravity.Unknown
	// Carrying returns the row with other unknown members.
	Carrying(gravity.Unknown) T
	// Novelty says what of the row this server does not understand, or is empty.
	Novelty() string
}

func ChangesAnswers[T Row[T]](e change.Edit[T]) bool {
	return e.Before == nil || e.After == nil || (*e.Before).Effect() != (*e.After).Effect()
}

// A Member is a pointer to a row that is in groups.
type Member[T Row[T]] interface {
	*T
	Memberships() *[]string
}

func Memberships[T Row[T], P Member[T]](rows []T) []*[]string {
	all := make([]*[]string, len(rows))
	for i := range rows {
		all[i] = P(&rows[i]).Memberships()
	}
	return all
}

func (c *Client) Memberships() *[]string { return &c.Groups }
func (l *List) Memberships() *[]string   { return &l.Groups }
func (e *Entry) Memberships() *[]string  { return &e.Groups }

// A Standing is for whom an entry or a list counts.
type Standing struct {
	Enabled bool
	Groups  []string
}

func (s Standing) AppliesTo(groups []string) bool {
	return s.Enabled && slice.Overlap(s.Groups, groups)
}

func (e Entry) Standing() Standing { return Standing{e.Enabled, e.Groups} }
func (l List) Standing() Standing  { return Standing{l.Enabled, l.Groups} }

func IDText(id int64) string { return strconv.FormatInt(id, 10) }

func IsID(text string, id int64) bool { return text == strconv.FormatInt(id, 10) }
