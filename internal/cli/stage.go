package cli

import (
	"context"
	"os"
	"path/filepath"
)

// stage writes the files that the container launcher mounts.
func stage(_ context.Context, a *app, args []string) int {
	if err := a.readFile(); err != nil {
		return a.fail(exitInvalid, err)
	}
	files, err := a.env.ContainerFiles()
	if err != nil {
		return a.fail(exitInvalid, err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(args[0], name), []byte(text), 0o600); err != nil {
			return a.fail(exitFailed, err)
		}
	}
	return exitOK
}
