package ftl

import (
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// structure builds a new document from what upstream says about shape. It
// copies what it knows rather than deleting what it does not want, so no prose
// gets through in a keyword nobody thought of. References are inlined, because
// upstream's component names are not part of the API.
func structure(upstream *openapi3.T) *openapi3.T {
	doc := &openapi3.T{
		OpenAPI: "3.0.3",
		Info:    &openapi3.Info{Title: "Pi-hole FTL", Version: "6"},
		Paths:   openapi3.NewPaths(),
	}
	for path, item := range upstream.Paths.Map() {
		for method, op := range item.Operations() {
			doc.AddOperation(path, method, operation(op, item.Parameters))
		}
	}
	return doc
}

func operation(in *openapi3.Operation, shared openapi3.Parameters) *openapi3.Operation {
	out := &openapi3.Operation{Responses: openapi3.NewResponsesWithCapacity(0)}
	for _, ref := range slices.Concat(shared, in.Parameters) {
		p := ref.Value
		out.AddParameter(&openapi3.Parameter{In: p.In, Name: p.Name, Required: p.Required, Schema: schema(p.Schema)})
	}
	if in.RequestBody != nil {
		body := in.RequestBody.Value
		out.RequestBody = &openapi3.RequestBodyRef{Value: &openapi3.RequestBody{Required: body.Required, Content: content(body.Content)}}
	}
	for status, ref := range in.Responses.Map() {
		response := openapi3.NewResponse().WithDescription("")
		// Errors keep their status alone: FTL's declared error bodies are not the ones it sends.
		if strings.HasPrefix(status, "2") {
			response.Content = content(ref.Value.Content)
		}
		out.Responses.Set(status, &openapi3.ResponseRef{Value: response})
	}
	return out
}

func content(in openapi3.Content) openapi3.Content {
	out := openapi3.Content{}
	for name, media := range in {
		s := schema(media.Schema)
		if s != nil {
			delete(s.Value.Properties, "took") // on every reply, and of no use
		}
		out[name] = &openapi3.MediaType{Schema: s}
	}
	return out
}

// schema copies a schema's shape, with allOf merged into one object.
func schema(ref *openapi3.SchemaRef) *openapi3.SchemaRef {
	if ref == nil {
		return nil
	}
	out := &openapi3.Schema{Properties: openapi3.Schemas{}}
	merge(out, ref.Value)
	return out.NewRef()
}

func merge(out, in *openapi3.Schema) {
	for _, part := range in.AllOf {
		merge(out, part.Value)
	}
	if in.Type != nil {
		out.Type = in.Type
	}
	if in.Items != nil {
		out.Items = schema(in.Items)
	}
	if extra := in.AdditionalProperties.Schema; extra != nil {
		out.AdditionalProperties.Schema = schema(extra)
	}
	if b, ok := in.Default.(bool); ok {
		out.Default = b // says whether false must be sent
	}
	out.Nullable = out.Nullable || in.Nullable
	out.Enum = append(out.Enum, in.Enum...)
	out.Required = append(out.Required, in.Required...)
	for _, name := range slices.Sorted(maps.Keys(in.Properties)) {
		out.Properties[name] = schema(in.Properties[name])
	}
	for _, option := range in.OneOf {
		out.OneOf = append(out.OneOf, schema(option))
	}
	for _, option := range in.AnyOf {
		out.AnyOf = append(out.AnyOf, schema(option))
	}
}
