package tool

import (
	"context"
	"slices"
	"strconv"
	"strings"
)

// Names is what plain reads need from a box to show people's words for its ids.
type Names interface {
	GroupNames(context.Context) (GroupNames, error)
}

// GroupNames maps a group's id to its name.
type GroupNames map[int64]string

// Of returns the names of the ids, sorted. It is never nil.
func (g GroupNames) Of(ids []int64) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = Label(id, g)
	}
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

// Some lists the first few of many texts for a message, each quoted.
func Some(texts []string) string { return firstFew(texts, Quote, 12) }

// Sample is Some for a sentence that must stay short.
func Sample(texts []string) string { return firstFew(texts, Quote, 4) }

// Few is Some for phrases that already quote what they have to.
func Few(phrases []string) string { return firstFew(phrases, func(s string) string { return s }, 12) }

func firstFew(texts []string, word func(string) string, most int) string {
	shown := Each(Slice(texts, 0, most), word)
	if len(texts) > most {
		shown = append(shown, "and "+strconv.Itoa(len(texts)-most)+" more")
	}
	return strings.Join(shown, ", ")
}
