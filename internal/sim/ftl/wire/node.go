package wire

import (
	"encoding/json"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Node is a JSON value, read as FTL's parser reads it: the first of duplicate
// members wins and a string ends at \u0000. A nil node is an absent value.
type Node struct {
	name     string     // of a member
	token    json.Token // a scalar, or the delimiter that opens children
	Children []*Node
}

// ParseJSON skips a byte-order mark and ignores whatever follows the value. On
// failure it returns nil and the text that it could not read.
func ParseJSON(text string) (root *Node, rest string) {
	text = strings.TrimPrefix(text, "\ufeff")
	dec := json.NewDecoder(strings.NewReader(text))
	root, err := readNode(dec)
	if err != nil {
		return nil, text[dec.InputOffset():]
	}
	return root, ""
}

func readNode(dec *json.Decoder) (*Node, error) {
	token, err := dec.Token()
	if err != nil {
		return nil, err
	}
	n := &Node{token: token}
	if !n.IsObject() && !n.IsArray() {
		return n, nil
	}
	for dec.More() {
		var name *Node
		if n.IsObject() {
			if name, err = readNode(dec); err != nil {
				return nil, err
			}
		}
		child, err := readNode(dec)
		if err != nil {
			return nil, err
		}
		child.name = name.Text()
		n.Children = append(n.Children, child)
	}
	_, err = dec.Token()
	return n, err
}

// IsObject reports whether n is a JSON object.
func (n *Node) IsObject() bool { return n != nil && n.token == json.Delim('{') }

// IsArray reports whether n is a JSON array.
func (n *Node) IsArray() bool { return n != nil && n.token == json.Delim('[') }

// Member finds a member by its exact name.
func (n *Node) Member(name string) *Node {
	return n.find(func(s string) bool { return s == name })
}

// AnyCase follows a path of member names in any case.
func (n *Node) AnyCase(path ...string) *Node {
	for _, name := range path {
		n = n.find(func(s string) bool { return strings.EqualFold(s, name) })
	}
	return n
}

func (n *Node) find(match func(name string) bool) *Node {
	if !n.IsObject() {
		return nil
	}
	return slice.Find(n.Children, func(child *Node) bool { return match(child.name) })
}

// Scalar returns the value of n if it has type T.
func Scalar[T string | float64 | bool](n *Node) (value T, ok bool) {
	if n != nil {
		value, ok = n.token.(T)
	}
	return value, ok
}

// Text returns the value of a string, and "" for anything else.
func (n *Node) Text() string {
	s, _ := Scalar[string](n)
	return cString(s)
}

// Texts returns the items of an array, if all are strings.
func (n *Node) Texts() ([]string, bool) {
	for _, child := range n.Children {
		if _, ok := Scalar[string](child); !ok {
			return nil, false
		}
	}
	return slice.Each(n.Children, (*Node).Text), true
}
