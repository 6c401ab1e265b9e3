package config

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/joho/godotenv"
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
	if bare := strings.TrimSpace(value); bare == "" || strings.HasPrefix(bare, "${") && strings.HasSuffix(bare, "}") {
		return ""
	}
	return value
}

func (e Env) home() string { return cmp.Or(e.get("HOME"), e.get("USERPROFILE")) }

// expand does for "~" what a shell would have done. MCP clients start us without one.
func (e Env) expand(path string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok && e.home() != "" {
		return filepath.Join(e.home(), rest)
	}
	return path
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
	file, err := readPairs(e.expand(path))
	if err != nil {
		return fmt.Errorf("--env-file: %w", err)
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
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	// The parser would take the "$" of a password for a variable, and quotes the
	// file in its errors. So it gets a stand-in, and one line at a time.
	const dollar = "\uE000"
	file := Env{}
	for i, line := range splitLines(strings.ReplaceAll(text, "$", dollar)) {
		pairs, err := godotenv.Unmarshal(line)
		if _, nameless := pairs[""]; err != nil || nameless {
			return nil, fmt.Errorf("line %d of %s is not NAME=value, or has an unclosed quote", i+1, path)
		}
		for name, value := range pairs {
			file[name] = strings.ReplaceAll(value, dollar, "$")
		}
	}
	return file, nil
}
