package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// files is the generator's output, by slash-separated path below the root.
type files map[string][]byte

// stale returns the paths that differ from the output, with whatever is in
// generated/ and should not be.
func (out files) stale(root string) ([]string, error) {
	var paths []string
	for path, want := range out {
		have, err := os.ReadFile(filepath.Join(root, path))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if !bytes.Equal(have, want) {
			paths = append(paths, path)
		}
	}
	err := fs.WalkDir(os.DirFS(root), "generated", func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && out[path] == nil {
			paths = append(paths, path)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	slices.Sort(paths)
	return paths, err
}

func (out files) check(root string) error {
	paths, err := out.stale(root)
	if err == nil && paths != nil {
		err = fmt.Errorf("run `make regen`; out of date: %s", strings.Join(paths, ", "))
	}
	return err
}

func (out files) write(root string) error {
	paths, err := out.stale(root)
	if err != nil {
		return err
	}
	for _, path := range paths {
		file := filepath.Join(root, path)
		if out[path] == nil {
			err = os.Remove(file)
		} else if err = os.MkdirAll(filepath.Dir(file), 0o755); err == nil {
			err = os.WriteFile(file, out[path], 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
