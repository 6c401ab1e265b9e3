package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads text as editors save it: UTF-8, or what its byte-order mark says.
func Decode(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// ReadText decodes all of a text.
func ReadText(r io.Reader, limit int64) (string, error) {
	data, err := io.ReadAll(io.LimitReader(Decode(r), limit+1))
	switch {
	case err != nil:
		return "", err
	case int64(len(data)) > limit:
		return "", fmt.Errorf("it is larger than %d MB", limit>>20)
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		return "", errors.New("it is not UTF-8 text. Save it as UTF-8")
	}
	return string(data), nil
}

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := ReadText(f, 4<<20)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func splitLines(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

// readSecret returns the one line of a file, or "" for an empty file.
func readSecret(variable, path string) (string, error) {
	text, err := readText(path)
	var bad *fs.PathError
	if errors.As(err, &bad) && !strings.ContainsAny(path, `/\.`) {
		// What was meant for the file is sometimes put in the variable.
		return "", fmt.Errorf("%s: %w. It takes the path of a file that holds the secret", variable, bad.Err)
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", variable, err)
	}
	lines := slices.DeleteFunc(splitLines(text), func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) > 1 {
		return "", fmt.Errorf("%s: %s has %d lines of text, and must hold the secret alone", variable, path, len(lines))
	}
	return strings.TrimSpace(text), nil
}
