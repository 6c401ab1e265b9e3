//go:build live

package live

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// An element is a part of config.xml.
type element struct {
	XMLName  xml.Name
	UUID     string    `xml:"uuid,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// savedConfig reads config.xml, and returns a line for each rule and each other item that has a uuid.
func savedConfig(t testing.TB, path string) string {
	var root element
	if err := xml.Unmarshal(readFile(t, path), &root); err != nil {
		t.Fatal(err)
	}
	return strings.Join(slices.Sorted(slices.Values(root.items(""))), "")
}

func (e element) items(path string) []string {
	path += "/" + e.XMLName.Local
	if e.UUID != "" || e.XMLName.Local == "rule" {
		return []string{fmt.Sprintln(path, e.UUID, e.values(""))}
	}
	var lines []string
	for _, child := range e.Children {
		lines = append(lines, child.items(path)...)
	}
	return lines
}

// ignored are the stamps of who saved an item when, which no undo restores, and
// what OPNsense drops from every old port forward when it first saves any of them.
var ignored = []string{"created", "updated", "audit", "source.any", "destination.any", "associated-rule-id"}

// values lists what is set in an item. A save also writes out the fields that are empty or 0.
func (e element) values(prefix string) []string {
	var values []string
	for _, child := range e.Children {
		name, text := prefix+child.XMLName.Local, strings.TrimSpace(child.Text)
		if slices.Contains(ignored, name) {
			continue
		}
		name = strings.Replace(name, ".address", ".network", 1) // that save also renames these
		if text != "" && text != "0" {
			values = append(values, fmt.Sprintf("%s=%q", name, slices.Sorted(strings.SplitSeq(text, "\n"))))
		}
		values = append(values, child.values(name+".")...)
	}
	slices.Sort(values)
	return values
}
