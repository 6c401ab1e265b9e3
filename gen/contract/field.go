package contract

import (
	"encoding/json"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

// FieldFacts is what an OPNsense model says about a field beyond its JSON type.
// The contract holds each fact as an extension of the field's schema, under its JSON name with "x-" in front.
type FieldFacts struct {
	model.Field
	// Refers lists the components whose items the field points to, each
	// followed by the fields that name an item: "Kea.KeaDhcpv4.subnets.subnet4 subnet".
	Refers []string `json:"refers,omitempty"`
}

// Store writes the facts into a field's schema.
func (f FieldFacts) Store(s *openapi3.Schema) error {
	var facts map[string]any
	err := convert(f, &facts)
	s.Extensions = map[string]any{}
	for name, value := range facts {
		s.Extensions["x-"+name] = value
	}
	return err
}

// FactsOf reads the facts from a field's schema.
func FactsOf(s *openapi3.Schema) (f FieldFacts, err error) {
	facts := map[string]any{}
	for name, value := range s.Extensions {
		facts[strings.TrimPrefix(name, "x-")] = value
	}
	err = convert(facts, &f)
	return f, err
}

func convert(from, to any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}
