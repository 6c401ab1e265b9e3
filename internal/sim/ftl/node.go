package ftl

import (
	"encoding/json"
	"strings"
)

// A node is a JSON value, read as FTL's parser reads it: the first of duplicate
// members wins and a string ends at \u0000. A nil node is an absent value.
type node struct {
	name     string     // of a member
	token    json.Token // a scalar, or the delimiter that opens children
	children []*node
}

// parseJSON skips a byte-order mark and ignores whatever follows the value. On
// failure it returns nil and the text that it could not read.
func parseJSON(text string) (root *node, rest string) {
	text = strings.TrimPrefix(text, "\ufeff")
	dec := json.NewDecoder(strings.NewReader(text))
	root, err := readNode(dec)
	if err != nil {
		return nil, text[dec.InputOffset():]
	}
	return root, ""
}

func readNode(dec *json.Decoder) (*node, error) {
	token, err := dec.Token()
	if err != nil {
		return nil, err
	}
	n := &node{token: token}
	if !n.isObject() && !n.isArray() {
		return n, nil
	}
	for dec.More() {
		var name *node
		if n.isObject() {
			if name, err = readNode(dec); err != nil {
				return nil, err
			}
		}
		child, err := readNode(dec)
		if err != nil {
			return nil, err
		}
		child.name = name.text()
		n.children = append(n.children, child)
	}
	_, err = dec.Token()
	return n, err
}

func (n *node) isObject() bool { return n != nil && n.token == json.Delim('{') }
func (n *node) isArray() bool  { return n != nil && n.token == json.Delim('[') }

// member finds a member by its exact name.
func (n *node) member(name string) *node {
	return n.find(func(s string) bool { return s == name })
}

// anyCase follows a path of member names in any case.
func (n *node) anyCase(path ...string) *node {
	for _, name := range path {
		n = n.find(func(s string) bool { return strings.EqualFold(s, name) })
	}
	return n
}

func (n *node) find(match func(name string) bool) *node {
	if n.isObject() {
		for _, child := range n.children {
			if match(child.name) {
				return child
			}
		}
	}
	return nil
}

// scalar returns the value of n if it has type T.
func scalar[T string | float64 | bool](n *node) (value T, ok bool) {
	if n != nil {
		value, ok = n.token.(T)
	}
	return value, ok
}

// text returns the value of a string, and "" for anything else.
func (n *node) text() string {
	s, _ := scalar[string](n)
	return cString(s)
}

// texts returns the items of an array, if all are strings.
func (n *node) texts() ([]string, bool) {
	for _, child := range n.children {
		if _, ok := scalar[string](child); !ok {
			return nil, false
		}
	}
	return each(n.children, (*node).text), true
}
