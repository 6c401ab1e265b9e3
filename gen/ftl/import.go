// Package ftl imports the OpenAPI fragments that Pi-hole's FTL publishes.
package ftl

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const (
	entry    = "main.yaml"
	servedAt = "/api/docs/specs/"
)

// Import reads the fragments in a directory, or from a running FTL when from
// is a URL. It returns their structure and the checksum of each one.
// Fragments are found by following references.
func Import(from string) (*openapi3.T, map[string]string, error) {
	root, read, err := locate(from)
	if err != nil {
		return nil, nil, err
	}
	sums := map[string]string{}
	loader := openapi3.NewLoader()
	loader.IsExternalRefsAllowed = true
	fragments := map[string][]byte{}
	loader.ReadFromURIFunc = func(l *openapi3.Loader, at *url.URL) ([]byte, error) {
		if at.Host != root.Host || path.Dir(at.Path) != path.Dir(root.Path) {
			return nil, fmt.Errorf("%s is not beside %s", at.Redacted(), entry)
		}
		name := path.Base(at.Path)
		if fragments[name] == nil {
			data, err := read(l, at)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			fragments[name], sums[name] = data, fmt.Sprintf("%x", sha256.Sum256(data))
		}
		return fragments[name], nil
	}
	upstream, err := loader.LoadFromURI(root)
	if err != nil {
		return nil, nil, fmt.Errorf("reading FTL's specs from %s: %w", root.Redacted(), err)
	}
	if upstream.Paths.Len() == 0 {
		return nil, nil, fmt.Errorf("%s has no paths: it is not FTL's spec", root.Redacted())
	}
	return structure(upstream), sums, nil
}

func locate(from string) (*url.URL, openapi3.ReadFromURIFunc, error) {
	if !strings.Contains(from, "://") {
		file, err := filepath.Abs(filepath.Join(from, entry))
		return &url.URL{Path: filepath.ToSlash(file)}, openapi3.ReadFromFile, err
	}
	u, err := url.Parse(from)
	if err != nil {
		return nil, nil, err
	}
	prefix := u.Path + "/"
	for _, page := range []string{"/api/", "/admin/"} {
		if before, _, found := strings.Cut(prefix, page); found {
			prefix = before + "/"
		}
	}
	u.Path = path.Join(prefix, servedAt, entry)
	client := &http.Client{Timeout: 30 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	return u, openapi3.ReadFromHTTP(client), nil
}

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
	for name, property := range in.Properties {
		out.Properties[name] = schema(property)
	}
	out.OneOf = append(out.OneOf, slice.Each(in.OneOf, schema)...)
	out.AnyOf = append(out.AnyOf, slice.Each(in.AnyOf, schema)...)
}
