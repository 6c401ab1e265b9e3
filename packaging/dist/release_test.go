package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// built is a release whose binaries only say what they are.
func built() tree {
	return must(release{os.DirFS("../.."), "1.2.3", func(t target, version string) ([]byte, error) {
		return []byte(t.String() + " " + version), nil
	}}.files())
}

func unzip(f file) fs.FS { return must(zip.NewReader(bytes.NewReader(f.data), int64(len(f.data)))) }

func TestArchives(t *testing.T) {
	files := built()
	if !reflect.DeepEqual(files, built()) {
		t.Error("two builds differ")
	}
	modes := map[string]int64{}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(files["homenet-mcp_1.2.3_linux_armv7.tar.gz"].data))))
	for h, err := r.Next(); err == nil; h, err = r.Next() {
		modes[strings.TrimPrefix(h.Name, "homenet-mcp_1.2.3_linux_armv7/")] = h.Mode
	}
	for name, want := range map[string]int64{"homenet-mcp": 0o755, "packaging/homenet-mcp-container": 0o755, ".env.example": 0o644, "docs/settings.md": 0o644} {
		if modes[name] != want {
			t.Errorf("%s has mode %o, want %o", name, modes[name], want)
		}
	}
	windows := unzip(files["homenet-mcp_1.2.3_windows_amd64.zip"])
	if got := string(must(fs.ReadFile(windows, "homenet-mcp_1.2.3_windows_amd64/homenet-mcp.exe"))); got != "windows_amd64 1.2.3" {
		t.Errorf("the Windows archive has the binary %q", got)
	}
	if !x509.NewCertPool().AppendCertsFromPEM(roots()) {
		t.Error("the image would trust no authority")
	}
}

func TestVersions(t *testing.T) {
	for given, want := range map[string]string{"1.2.3": "1.2.3", "v1.2.3-rc.1": "1.2.3-rc.1", "v0.1.0+dirty": "0.1.0+dirty", "1.2": "", "../x": ""} {
		if got, err := releaseVersion(given); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", given, got, err)
		}
	}
}

func TestTheBundleAndItsEntry(t *testing.T) {
	files := built()
	bundle := unzip(files["homenet-mcp_1.2.3.mcpb"])
	var m struct {
		manifest
		Version string
		Server  struct {
			Config struct{ Env config.Env } `json:"mcp_config"`
		}
	}
	var entry registryEntry
	if json.Unmarshal(must(fs.ReadFile(bundle, "manifest.json")), &m) != nil || json.Unmarshal(files["server.json"].data, &entry) != nil {
		t.Fatal("not JSON")
	}
	p, variables := entry.Packages[0], m.Server.Config.Env
	if m.Version != "1.2.3" || p.SHA256 != fmt.Sprintf("%x", sha256.Sum256(files["homenet-mcp_1.2.3.mcpb"].data)) || len(p.Variables) != len(variables) {
		t.Errorf("version %s, %d variables, and %+v", m.Version, len(variables), p)
	}
	for _, v := range p.Variables {
		if _, setting := config.SplitName(v.Name); v.Secret != config.IsCredential(setting) || variables[v.Name] != "${user_config."+strings.ToLower(v.Name)+"}" {
			t.Errorf("%+v is passed as %q", v, variables[v.Name])
		}
	}

	sample := map[string]string{"URL": "https://%s.example", "TLS_FINGERPRINT": "%.0s" + strings.Repeat("ab", 32)}
	for _, tc := range []struct {
		filled   string // the start of the names of the fields that are filled in
		piholes  int
		firewall bool
	}{{"", 2, true}, {"PIHOLE", 2, false}, {"PIHOLE_URL", 1, false}, {"OPNSENSE", 0, true}} {
		for _, literal := range []bool{false, true} {
			env := config.Env{}
			for name, placeholder := range variables {
				box, setting := config.SplitName(name)
				switch field := m.Fields[strings.ToLower(name)]; {
				case field.Default != nil:
					env[name] = string(field.Default)
				case strings.HasPrefix(name, tc.filled) && name == "HOMENET_CONFIRM":
					env[name] = "argument"
				case strings.HasPrefix(name, tc.filled) && sample[setting] != "":
					env[name] = fmt.Sprintf(sample[setting], box)
				case strings.HasPrefix(name, tc.filled):
					env[name] = "text"
				case literal:
					env[name] = placeholder
				default:
					env[name] = ""
				}
			}
			s, err := config.Load(env)
			if err != nil || len(s.Piholes) != tc.piholes || (s.OPNsense != nil) != tc.firewall || strings.Contains(fmt.Sprint(s.Warnings), "not a setting") {
				t.Fatalf("%v gives %+v, %v", env, s, err)
			}
			// With every box blank, the defaults override the file that setup saved.
			if s.OPNsense != nil && s.OPNsense.AllowWrite || s.Piholes != nil && s.Piholes[0].ReadOnly == "" {
				t.Errorf("a default allows writes: %v", env)
			}
		}
	}
}
