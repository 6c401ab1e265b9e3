package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// bundled leaves out Windows on ARM, which runs the other build.
var bundled = []target{{"darwin", "amd64"}, {"darwin", "arm64"}, {"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}}

// A manifest is what server.json repeats of the bundle's manifest.json.
type manifest struct {
	Title       string `json:"display_name"`
	Description string
	// Fields has each variable under its name in lower case.
	Fields map[string]struct {
		Type, Title, Description string
		Sensitive                bool
		Default                  json.RawMessage
	} `json:"user_config"`
}

// addBundle adds the Claude Desktop bundle, and the registry's entry for it.
func (r release) addBundle(out tree, binaries map[target][]byte) (err error) {
	files := tree{}
	for name, source := range map[string]string{"manifest.json": "packaging/bundle/manifest.json", "server/start.sh": "packaging/bundle/start.sh", "LICENSE": "LICENSE"} {
		files[name], err = r.text(source)
		if err != nil {
			return err
		}
	}
	text := bytes.Replace(files["manifest.json"].data, []byte(`"version": "0.0.0"`), fmt.Appendf(nil, `"version": %q`, r.version), 1)
	files["manifest.json"] = file{data: text}
	for _, t := range bundled {
		files["server/"+t.String()+"/"+t.binary()] = file{binaries[t], true}
	}
	var m manifest
	if err := json.Unmarshal(text, &m); err != nil {
		return fmt.Errorf("manifest.json: %w", err)
	}
	name := product + "_" + r.version + ".mcpb"
	packed, err := files.zip("")
	if err != nil {
		return err
	}
	entry, err := json.MarshalIndent(m.registryEntry(r.version, name, packed), "", "  ")
	out[name], out["server.json"] = file{data: packed}, file{data: append(entry, '\n')}
	return err
}

type registryEntry struct {
	Schema      string            `json:"$schema"`
	Name        string            `json:"name"`
	Title       string            `json:"title"`
	Description string            `json:"description"`
	Version     string            `json:"version"`
	Repository  map[string]string `json:"repository"`
	Packages    []registryPackage `json:"packages"`
}

type registryPackage struct {
	Type      string            `json:"registryType"`
	URL       string            `json:"identifier"`
	SHA256    string            `json:"fileSha256"`
	Transport map[string]string `json:"transport"`
	Variables []variable        `json:"environmentVariables"`
}

type variable struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Format      string `json:"format"`
	Secret      bool   `json:"isSecret,omitempty"`
	Default     string `json:"default,omitempty"`
}

func (m manifest) registryEntry(version, name string, bundle []byte) registryEntry {
	const repository = "https://" + module
	p := registryPackage{
		Type:      "mcpb",
		URL:       repository + "/releases/download/v" + version + "/" + name,
		SHA256:    fmt.Sprintf("%x", sha256.Sum256(bundle)),
		Transport: map[string]string{"type": "stdio"},
	}
	for _, key := range slices.Sorted(maps.Keys(m.Fields)) {
		f := m.Fields[key]
		p.Variables = append(p.Variables, variable{strings.ToUpper(key), f.Title + ". " + f.Description, f.Type, f.Sensitive, string(f.Default)})
	}
	return registryEntry{
		Schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
		Name:   "io.github." + project, Title: m.Title, Description: m.Description, Version: version,
		Repository: map[string]string{"url": repository, "source": "github"},
		Packages:   []registryPackage{p},
	}
}
