package config

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/joho/godotenv"

	"github.com/homenetmcp/homenet-mcp/internal/textfile"
)

// Env is a set of environment variables.
type Env map[string]string

// NewEnv takes variables in the form of [os.Environ].
func NewEnv(environ []string) Env {
	env := Env{}
	for _, pair := range environ {
		name, value, _ := strings.Cut(pair, "=")
		if runtime.GOOS == "windows" {
			name = strings.ToUpper(name)
		}
		env[name] = value
	}
	return env
}

// get treats as unset a blank value, and the "${user_config.x}" that a desktop
// bundle passes for a field that was left empty.
func (e Env) get(name string) string {
	value := e[name]
	bare := strings.TrimSpace(value)
	if bare == "" || strings.HasPrefix(bare, "${") && strings.HasSuffix(bare, "}") {
		return ""
	}
	return value
}

func (e Env) home() string { return cmp.Or(e.get("HOME"), e.get("USERPROFILE")) }

// Expand does for "~" what a shell would have done. MCP clients start us without one.
func (e Env) Expand(path string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok && e.home() != "" {
		return filepath.Join(e.home(), rest)
	}
	return path
}

// Settings returns the variables that are ours and set, with their paths made absolute.
func (e Env) Settings() Env {
	ours := Env{}
	for name := range e {
		box, _ := SplitName(name)
		if e.get(name) == "" || box == "" && !strings.HasPrefix(name, "HOMENET_") {
			continue
		}
		ours[name] = e[name]
		if isPath(name) {
			// The path of a missing file stays as it was typed, so that the error shows it that way.
			path, err := filepath.Abs((&reader{env: e}).path(name))
			if err == nil && (exists(path) || strings.HasSuffix(name, "_DIR")) {
				ours[name] = path
			}
		}
	}
	return ours
}

func isPath(name string) bool {
	return strings.HasSuffix(name, "_FILE") || strings.HasSuffix(name, "_BUNDLE") || strings.HasSuffix(name, "_DIR")
}

// fold returns the value of a name in any case.
func (e Env) fold(name string) string {
	for other := range e {
		if strings.EqualFold(other, name) {
			return strings.TrimSpace(e[other])
		}
	}
	return ""
}

// AddFile adds the variables of an env file that are not set already.
func (e Env) AddFile(path string) error {
	file, err := readPairs(e.Expand(path))
	if err != nil {
		return fmt.Errorf("the settings file: %w", err)
	}
	for name, value := range file {
		if e.get(name) == "" {
			e[name] = value
		}
	}
	return nil
}

// readPairs reads a file of NAME=value lines.
func readPairs(path string) (Env, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	file := Env{}
	for i, line := range textfile.Lines(text) {
		pairs, ok := parseLine(line)
		if !ok {
			return nil, fmt.Errorf("line %d of %s is not NAME=value, or has an unclosed quote", i+1, path)
		}
		maps.Copy(file, pairs)
	}
	return file, nil
}

func formatLine(name, value string) string {
	return name + `="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
}

// parseLine hides "$" from the parser, which would expand it as a variable.
// It does not return the parser's errors, since they quote the line and so may hold a secret.
func parseLine(line string) (pairs Env, ok bool) {
	const dollar = "\uE000"
	pairs, err := godotenv.Unmarshal(strings.ReplaceAll(line, "$", dollar))
	for name, value := range pairs {
		pairs[name] = strings.ReplaceAll(value, dollar, "$")
	}
	_, nameless := pairs[""]
	return pairs, err == nil && !nameless
}
