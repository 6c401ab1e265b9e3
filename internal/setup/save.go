package setup

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/config"
)

// token stands in the settings for a new bearer token, until that has its file.
const (
	token     = "HOMENET_HTTP_TOKEN"
	tokenFile = token + "_FILE"
)

// save moves each secret into a file of its own, and then writes the settings.
func (s *setup) save() error {
	dir := filepath.Dir(s.File)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	// Two settings files can share a directory, so each has its name on its secrets.
	stem := strings.TrimSuffix(s.File, ".env") + "."
	secrets := map[string]string{}
	for name, value := range maps.Clone(s.settings) {
		box, setting := config.SplitName(name)
		file := stem + strings.ToLower(name)
		switch {
		case value == "":
		case setting == "PASSWORD", name == token:
			s.settings[name+"_FILE"], secrets[file] = file, value+"\n"
		case setting == "API_KEY":
			s.settings[name+"_FILE"], secrets[file] = file, "key="+value+"\nsecret="+s.settings[box+"_API_SECRET"]+"\n"
		default:
			continue
		}
		delete(s.settings, name)
	}
	delete(s.settings, firewall+"_API_SECRET")
	if _, err := config.Load(s.withoutFiles(secrets)); err != nil {
		return fmt.Errorf("%w. Nothing was saved", err)
	}
	text, err := config.EditFile(s.File, s.settings)
	if err != nil {
		return err
	}
	for file, secret := range secrets {
		if err := writePrivate(file, secret); err != nil {
			return err
		}
	}
	if err := writePrivate(s.File, text); err != nil {
		return err
	}
	return s.dropUnused(stem)
}

// withoutFiles returns the settings without the files that are yet to be written.
func (s *setup) withoutFiles(pending map[string]string) config.Env {
	env := maps.Clone(s.settings)
	maps.DeleteFunc(env, func(_, value string) bool { return pending[value] != "" })
	return s.atHome(env)
}

// dropUnused removes the secrets that an earlier run saved for a box that is gone.
func (s *setup) dropUnused(stem string) error {
	files, err := os.ReadDir(filepath.Dir(stem))
	for _, f := range files {
		path := filepath.Join(filepath.Dir(stem), f.Name())
		suffix, ours := strings.CutPrefix(path, stem)
		_, setting := config.SplitName(strings.ToUpper(suffix))
		if ours && suffix != strings.ToLower(setting) && (setting == "PASSWORD" || setting == "API_KEY") && s.settings[strings.ToUpper(suffix)+"_FILE"] == "" {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// writePrivate replaces a file, in one step, with one that only its owner can read.
func writePrivate(path, text string) error {
	f, err := os.CreateTemp(filepath.Dir(path), ".new") // with mode 600
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.WriteString(text)
	if err = errors.Join(err, f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
