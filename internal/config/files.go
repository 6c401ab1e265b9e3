package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/textfile"
)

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
