package contract

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"
)

// A Source records what a contract was imported from.
type Source struct {
	Release string            `yaml:"release"`
	SHA256  map[string]string `yaml:"sha256"`
}

const header = "# Written by `make regen`. Do not edit: corrections go in overrides/.\n"

// Marshal returns the content of source.yaml.
func (s Source) Marshal() ([]byte, error) { return encode(s) }

// Marshal returns doc as YAML with sorted keys and one line for each leaf
// schema, so that a diff shows a field as a line.
func Marshal(doc *openapi3.T) ([]byte, error) {
	data, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	var n yaml.Node
	if err := yaml.Unmarshal(data, &n); err != nil {
		return nil, err
	}
	restyle(&n)
	return encode(&n)
}

// restyle writes a node inline when nothing inside it is a mapping.
func restyle(n *yaml.Node) {
	n.Style = 0
	for _, child := range n.Content {
		restyle(child)
	}
	nested := slices.ContainsFunc(n.Content, func(c *yaml.Node) bool {
		return c.Kind == yaml.MappingNode || c.Kind == yaml.SequenceNode && c.Style != yaml.FlowStyle
	})
	if n.Kind != yaml.ScalarNode && !nested {
		n.Style = yaml.FlowStyle
	}
}

func encode[T Source | *yaml.Node](value T) ([]byte, error) {
	out := bytes.NewBufferString(header)
	enc := yaml.NewEncoder(out)
	enc.SetIndent(2)
	if err := enc.Encode(value); err != nil {
		return nil, err
	}
	err := enc.Close()
	return out.Bytes(), err
}
