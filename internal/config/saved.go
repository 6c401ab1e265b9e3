package config

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/textfile"
)

// SavedFile returns where setup keeps the settings, or "" for a user without a home.
func (e Env) SavedFile() string {
	base := e.get("XDG_CONFIG_HOME")
	if base == "" && runtime.GOOS == "windows" {
		base = e.get("APPDATA")
	} else if base == "" && e.home() != "" {
		base = filepath.Join(e.home(), ".config")
	}
	if base == "" {
		return ""
	}
	return filepath.Join(base, "homenet-mcp", "settings.env")
}

// NamesBox reports whether a variable gives a box's address or credential.
func (e Env) NamesBox() bool {
	for name := range e {
		if box, setting := SplitName(name); box != "" && e.get(name) != "" && (setting == "URL" || IsCredential(setting)) {
			return true
		}
	}
	return false
}

// IsCredential reports whether a box's setting, such as PASSWORD_FILE, gives a credential.
func IsCredential(setting string) bool {
	return strings.HasPrefix(setting, "PASSWORD") || strings.HasPrefix(setting, "API_")
}

// SplitName splits a variable such as PIHOLE_2_URL into its box and its setting. Other variables have no box.
func SplitName(name string) (box, setting string) {
	box, setting, _ = strings.Cut(name, "_")
	if box != firstPihole && box != "OPNSENSE" {
		return "", name
	}
	if number, rest, _ := strings.Cut(setting, "_"); number != "" && strings.Trim(number, "0123456789") == "" {
		return box + "_" + number, rest
	}
	return box, setting
}

// AddSaved adds what setup has saved, unless a box is named already: a saved
// password must never be sent to an address that the environment gives.
func (e Env) AddSaved() error {
	if e.NamesBox() || !exists(e.SavedFile()) {
		return nil
	}
	return e.AddFile(e.SavedFile())
}

// EditFile returns a new text for an env file, which sets just these variables.
// Comments, and lines that still hold, stay as they were typed.
func EditFile(path string, want Env) (string, error) {
	text, err := textfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	left := maps.Clone(want)
	lines := slices.DeleteFunc(textfile.Lines(strings.TrimSpace(text)), func(line string) (stale bool) {
		pairs, _ := parseLine(line) // reading the file has reported it
		for name, value := range pairs {
			now, wanted := left[name]
			if !wanted || now != value {
				return true
			}
			delete(left, name)
		}
		return false
	})
	for _, name := range slices.Sorted(maps.Keys(left)) {
		lines = append(lines, formatLine(name, left[name]))
	}
	return strings.TrimSpace(strings.Join(lines, "\n")) + "\n", nil
}
