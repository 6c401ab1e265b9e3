package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/textfile"
)

// A reader reads variables by type, and collects what is wrong with them.
type reader struct {
	env      Env
	known    []string
	errs     []error
	warnings []string
}

func (r *reader) errorf(format string, args ...any) {
	// A setting that several boxes share is read for each.
	err := fmt.Errorf(format, args...)
	if !slices.ContainsFunc(r.errs, func(e error) bool { return e.Error() == err.Error() }) {
		r.errs = append(r.errs, err)
	}
}

func (r *reader) warnf(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

func (r *reader) use(name string) string {
	r.known = append(r.known, name)
	return name
}

// text drops the quotes that survive in a client's JSON or Docker's --env-file.
func (r *reader) text(name string) string {
	return strings.Trim(r.env.get(r.use(name)), "\"' \t\r\n")
}

func (r *reader) path(name string) string { return r.env.Expand(r.text(name)) }

func (r *reader) bool(name string, fallback bool) bool {
	switch value := r.text(name); strings.ToLower(value) {
	case "":
	case "true", "1", "yes", "on":
		return true
	case "false", "0", "no", "off":
		return false
	default:
		r.errorf("%s is %q, and must be true or false", name, value)
	}
	return fallback
}

// choice returns one of the values, or "" if the variable is not set.
func (r *reader) choice(name string, values ...string) string {
	value := strings.ToLower(r.text(name))
	if value != "" && !slices.Contains(values, value) {
		r.errorf("%s is %q, and must be %s", name, r.text(name), strings.Join(values, " or "))
	}
	return value
}

func (r *reader) seconds(name string, fallback time.Duration) time.Duration {
	value := r.text(name)
	if value == "" {
		return fallback
	}
	n, err := strconv.ParseFloat(strings.TrimSuffix(value, "s"), 64)
	if err != nil || !(n > 0 && n <= 3600) {
		r.errorf("%s is %q, and must be a number of seconds up to 3600", name, value)
	}
	return time.Duration(n * float64(time.Second))
}

var withoutSeparators = strings.NewReplacer("_", "", "-", "")

// squash returns the same text for the spellings of a name that differ only in case and separators.
func squash(name string) string { return withoutSeparators.Replace(strings.ToUpper(name)) }

// isOurs reports whether a variable has one of our prefixes, in any spelling.
func isOurs(name string) bool {
	name = squash(name)
	return strings.HasPrefix(name, "PIHOLE") || strings.HasPrefix(name, "OPNSENSE") || strings.HasPrefix(name, "HOMENET")
}

// unknown reports variables with our prefixes that nothing read. A near miss
// is an error, since PIHOLE_READONLY=true would leave writes on.
func (r *reader) unknown() {
	for _, name := range slices.Sorted(maps.Keys(r.env)) {
		if !isOurs(name) || slices.Contains(r.known, name) || r.env.get(name) == "" {
			continue
		}
		i := slices.IndexFunc(r.known, func(known string) bool { return squash(known) == squash(name) })
		if i >= 0 {
			r.errorf("%s is not a setting. Write it as %s", name, r.known[i])
		} else {
			r.warnf("%s is not a setting, and is ignored", name)
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readSecret returns the one line of a file, or "" for an empty file.
func readSecret(variable, path string) (string, error) {
	text, err := textfile.Read(path)
	var bad *fs.PathError
	if errors.As(err, &bad) && !strings.ContainsAny(path, `/\.`) {
		// What was meant for the file is sometimes put in the variable.
		return "", fmt.Errorf("%s: %w. It takes the path of a file that holds the secret", variable, bad.Err)
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", variable, err)
	}
	lines := slices.DeleteFunc(textfile.Lines(text), func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) > 1 {
		return "", fmt.Errorf("%s: %s has %d lines of text, and must hold the secret alone", variable, path, len(lines))
	}
	return strings.TrimSpace(text), nil
}
