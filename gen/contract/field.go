package contract

import (
	"encoding/json"

	"github.com/getkin/kin-openapi/openapi3"
)

// FieldFacts is what an OPNsense model says about a field beyond its JSON type.
// The contract holds each fact as an extension of the field's schema.
type FieldFacts struct {
	Type        string   `json:"x-type,omitempty"`
	Multiple    bool     `json:"x-multiple,omitempty"`
	Separator   string   `json:"x-separator,omitempty"`
	Default     string   `json:"x-default,omitempty"`
	Required    bool     `json:"x-required,omitempty"`
	Min         *float64 `json:"x-min,omitempty"`
	Max         *float64 `json:"x-max,omitempty"`
	Mask        string   `json:"x-mask,omitempty"`
	MaskPerItem bool     `json:"x-mask-per-item,omitempty"`
	Volatile    bool     `json:"x-volatile,omitempty"`
	// Refers lists the components whose items the field points to, each
	// followed by the fields that name an item: "Kea.KeaDhcpv4.subnets.subnet4 subnet".
	Refers []string `json:"x-refers,omitempty"`
}

// Store writes the facts into a field's schema.
func (f FieldFacts) Store(s *openapi3.Schema) error { return convert(f, &s.Extensions) }

// FactsOf reads the facts from a field's schema.
func FactsOf(s *openapi3.Schema) (FieldFacts, error) {
	var f FieldFacts
	err := convert(s.Extensions, &f)
	return f, err
}

func convert(from, to any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}
