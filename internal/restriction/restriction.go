// Package restriction says what a family's restriction is: whom it is for, what it blocks, and when it
// is in force. Each box stores that in a comment, so a keeper on any machine can enforce it.
package restriction

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/timing"
)

// A Restriction is the intent. What a box must do about it follows from the time alone.
type Restriction struct {
	Name string
	For  []Member
	// Except has the members that it is lifted for, although For covers them.
	Except []Member

	Internet   bool
	SafeSearch bool
	// Blocks names its services and domains for people. The Pi-hole's entries hold the domains themselves.
	Blocks []string
	// Sites has those domains while the restriction is being made. With nil, a box keeps the ones that it has.
	Sites []Site
	// Pause makes it a pause of ad blocking, which has members and an end just as a restriction has.
	Pause bool

	Schedule Schedule  // the zero value is all the time
	Ends     time.Time // zero for never
	Resumes  time.Time // it is suspended until then
}

// A Site is a service, or the domains that were given one by one. Each domain includes its subdomains.
type Site struct {
	Name    string // empty for the latter
	Domains []string
	Note    string // what else blocking it breaks
}

// Tag returns a short form of the name that is safe in a regex and in the name of an alias.
func (r Restriction) Tag() string {
	sum := sha256.Sum256([]byte(strings.ToLower(r.Name)))
	return hex.EncodeToString(sum[:4])
}

// IsCalled compares names as people do.
func (r Restriction) IsCalled(name string) bool { return strings.EqualFold(r.Name, name) }

// IsOver reports whether its end has come, so that it is to be removed.
func (r Restriction) IsOver(now time.Time) bool { return !r.Ends.IsZero() && !now.Before(r.Ends) }

// InForce reports whether it applies at a time.
func (r Restriction) InForce(now time.Time) bool {
	return !r.IsOver(now) && !now.Before(r.Resumes) && (r.Schedule.IsZero() || r.Schedule.Covers(now))
}

// NextChange returns when InForce next gives another answer, or zero for never.
func (r Restriction) NextChange(now time.Time) time.Time {
	from := now
	if r.Resumes.After(now) {
		from = r.Resumes
	}
	inForce := r.InForce(now)
	moments := append(r.Schedule.edges(from), r.Resumes, r.Ends)
	return Earliest(now, slices.DeleteFunc(moments, func(t time.Time) bool { return r.InForce(t) == inForce })...)
}

// Due returns when a keeper next has something to do about it, or zero for never.
func (r Restriction) Due(now time.Time) time.Time {
	moments := []time.Time{r.NextChange(now), r.Resumes, r.Ends}
	for _, m := range r.Except {
		moments = append(moments, m.Until)
	}
	return Earliest(now, moments...)
}

// Earliest returns the first of some moments that is after now, or zero if none is.
func Earliest(now time.Time, moments ...time.Time) (first time.Time) {
	for _, t := range moments {
		if t.After(now) && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

// At returns the restriction without the suspension and the exceptions that have ended by now.
func (r Restriction) At(now time.Time) Restriction {
	if !r.Resumes.After(now) {
		r.Resumes = time.Time{}
	}
	r.Except = slices.DeleteFunc(slices.Clone(r.Except), func(m Member) bool { return !m.Until.IsZero() && !m.Until.After(now) })
	return r
}

// IsTimed reports whether the clock changes anything about it.
func (r Restriction) IsTimed() bool {
	isTimed := func(m Member) bool { return !m.Until.IsZero() }
	return !r.Schedule.IsZero() || !r.Ends.IsZero() || !r.Resumes.IsZero() || slices.ContainsFunc(r.Except, isTimed)
}

// LongestStretch returns how long it can stay in force from its start or from now. It is zero if there is no limit.
func (r Restriction) LongestStretch(now time.Time) (longest time.Duration) {
	for _, s := range r.Schedule.spans {
		longest = max(longest, s.to-s.from)
	}
	if left := r.Ends.Sub(now); !r.Ends.IsZero() && (longest == 0 || left < longest) {
		return left
	}
	return longest
}

// What returns what it does, in words.
func (r Restriction) What() (words []string) {
	if r.Pause {
		words = append(words, "ad blocking paused")
	}
	if r.Internet {
		words = append(words, "no internet")
	}
	if r.Blocks != nil {
		words = append(words, "blocks "+strings.Join(r.Blocks, ", "))
	}
	if r.SafeSearch {
		words = append(words, "safesearch")
	}
	return words
}

// EndOf returns when a change that starts now ends, rounded up to the whole seconds that a comment holds.
func EndOf(end timing.End, now time.Time) (time.Time, error) {
	t, err := end.From(now)
	if t.IsZero() {
		return t, err
	}
	return t.Add(time.Second - 1).Truncate(time.Second), nil
}
