// Package ftl imports the OpenAPI fragments that Pi-hole's FTL publishes.
package ftl

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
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
