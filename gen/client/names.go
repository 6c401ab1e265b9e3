package client

import (
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/goname"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

// Names holds the Go names that read better than the derived ones.
type Names struct {
	Operations map[string]yamlfile.Text `yaml:"operations"`
	Models     map[string]yamlfile.Text `yaml:"models"`
	Enums      map[string][]string      `yaml:"enums"`

	File *yamlfile.File `yaml:"-"`
}

// Name reads names.yaml and gives every operation its Go name as its id.
func Name(c *contract.Contract, path string) (*Names, error) {
	var names Names
	f, err := yamlfile.Read(path, &names)
	if err != nil {
		return nil, err
	}
	names.File = f
	for _, op := range c.Operations {
		op.OperationID = derive(op)
	}
	for key, name := range names.Operations {
		if op, err := c.Find(key); err != nil {
			f.Errorf(name, "%v", err)
		} else {
			op.OperationID = name.Value
		}
	}
	return &names, f.Err()
}

// Unique returns an error if two of the operations have one name.
func Unique(ops []*contract.Operation) error {
	taken := map[string]*contract.Operation{}
	for _, op := range ops {
		if other := taken[op.OperationID]; other != nil {
			return fmt.Errorf("%s and %s are both named %s: name one in names.yaml", other, op, op.OperationID)
		}
		taken[op.OperationID] = op
	}
	return nil
}

// derive names GET /stats/summary GetStatsSummary, and GET /groups/{name} GetGroupsByName.
func derive(op *contract.Operation) string {
	name, last := strings.ToLower(op.Method), ""
	for segment := range strings.SplitSeq(op.Path, "/") {
		if strings.HasPrefix(segment, "{") {
			last = " by " + segment
		} else {
			name += " " + segment
		}
	}
	return goname.Exported(name + last)
}

// Enum returns the name of the type for a schema's values, or "".
func (n *Names) Enum(s *openapi3.Schema) string {
	for name, values := range n.Enums {
		if slices.Equal(values, contract.Enum(s)) {
			return name
		}
	}
	return ""
}
