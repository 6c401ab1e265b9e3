package tool

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Quote shows a caller's text in a message: quoted, on one line, and short.
// It redacts first, since a cut could leave a secret that no rule recognises.
func Quote(s string) string { return fmt.Sprintf("%.200q", redact.URLs(s)) }

// Some lists the first few of many texts for a message, each quoted.
func Some(texts []string) string { return firstFew(texts, Quote, 12) }

// Sample is Some for a sentence that must stay short.
func Sample(texts []string) string { return firstFew(texts, Quote, 4) }

// Few is Some for phrases that already quote what they have to.
func Few(phrases []string) string { return firstFew(phrases, func(s string) string { return s }, 12) }

func firstFew(texts []string, word func(string) string, most int) string {
	shown := slice.Each(slice.First(texts, most), word)
	if len(texts) > most {
		shown = append(shown, "and "+strconv.Itoa(len(texts)-most)+" more")
	}
	return strings.Join(shown, ", ")
}
