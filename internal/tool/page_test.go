package tool

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

type row struct {
	ID    int      `json:"id"`
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

func TestMarkdown(t *testing.T) {
	page := Page[row]{Paging: Paging{Limit: 3, Offset: 1}}
	for i, text := range []string{"skipped", `(\.|^)a$`, "two\nlines <b>", "a_b \u202e", "left out"} {
		page.Add(row{ID: i, Text: text})
	}
	const want = "|id|text|\n|-|-|\n|1|`(\\.\\|^)a$`|\n|2|`two\\nlines <b>`|\n|3|`a_b \\u202e`|\n\nRows 2-4 of 5. Next: offset=4."
	if got := page.Render(redact.New(), MaxResult); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

func TestHostileTextAddsNoRowOrCell(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(3, 4)), []rune("a|\\`\n\r\u2028<[*_ \"")
	escaped := regexp.MustCompile(`\\.`)
	for range 2000 {
		text := []rune{'a'}
		for range random.IntN(10) {
			text = append(text, alphabet[random.IntN(len(alphabet))])
		}
		page := Page[row]{Paging: Paging{Limit: 1}}
		page.Add(row{1, string(text), []string{string(text)}})
		lines := strings.Split(page.Render(redact.New(), MaxResult), "\n")
		if len(lines) != 5 || strings.Count(escaped.ReplaceAllString(lines[2], ""), "|") != 4 {
			t.Fatalf("%q gives %q", string(text), lines)
		}
		page.JSON = true
		if got := gjson.Get(page.Render(redact.New(), MaxResult), "items.0.text").Str; got != string(text) {
			t.Fatalf("%q comes back from JSON as %q", string(text), got)
		}
	}
}

func TestPagesEndAtARowAndMissNone(t *testing.T) {
	const total = 700
	for offset := 0; offset < total; {
		page := Page[row]{Paging: Paging{Limit: 1000, Offset: offset, JSON: true}}
		for i := range total {
			page.Add(row{ID: i, Text: strings.Repeat("x", map[bool]int{true: 100_000, false: 100}[i == 300])})
		}
		text := page.Render(redact.New(), MaxResult)
		got := gjson.Parse(text)
		count := int(got.Get("count").Int())
		if len(text) > MaxResult || !gjson.Valid(text) || count == 0 || got.Get("items.0.id").Int() != int64(offset) || got.Get("has_more").Bool() != (offset+count < total) {
			t.Fatalf("at %d: %d bytes: %.200s", offset, len(text), text)
		}
		offset += count
	}
}

func TestALargeObjectSaysWhatWasCut(t *testing.T) {
	text := JSON(row{ID: 7, Names: slices.Repeat([]string{strings.Repeat("x", 100)}, 5000)}).Render(redact.New(), MaxResult)
	if len(text) > MaxResult || !gjson.Valid(text) || !strings.HasPrefix(text, `{"id":7,`) || !strings.HasSuffix(text, `more cut)"]}`) {
		t.Fatalf("%d bytes: %.100s", len(text), text)
	}
}
