package config

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// serving holds the settings that only a server uses.
var serving = []string{"HOMENET_TOOLSETS", "HOMENET_PROFILE", "HOMENET_CONFIRM", "HOMENET_HTTP_AUTH", "HOMENET_HTTP_TOKEN_FILE"}

// StandaloneFile returns the absolute path of the given or saved settings file, for a service.
// A service has neither this environment nor this working directory, so it fails unless
// the file alone gives e's settings. The state directory is the caller's to pass on.
func (e Env) StandaloneFile(given string) (string, error) {
	path := cmp.Or(e.Expand(given), e.SavedFile())
	file := e.Home()
	if exists(path) {
		if err := file.AddFile(path); err != nil {
			return "", err
		}
	}
	have, want := file.Settings(), e.Settings()
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if have[name] != want[name] && name != "HOMENET_STATE_DIR" && !slices.Contains(serving, name) {
			missing = append(missing, name)
		}
	}
	if missing != nil || !exists(path) {
		return "", fmt.Errorf("a service reads its settings from a file, and gets none from this environment, which sets %s. "+
			"Run `homenet-mcp setup` to save them, or write them in a file and give it with --env-file", strings.Join(missing, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(have)) {
		if isPath(name) && name != "HOMENET_STATE_DIR" && !filepath.IsAbs((&reader{env: file}).path(name)) {
			return "", fmt.Errorf("%s in %s is a relative path, which a service would not find. Write the whole path", name, path)
		}
	}
	return filepath.Abs(path)
}

// Home returns the variable that "~" stands for, alone.
func (e Env) Home() Env { return Env{"HOME": e.home()} }
