// Package yamlfile reads the generator's hand-written inputs strictly, and
// keeps positions so that every complaint names a file and a line.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"go.yaml.in/yaml/v3"
)

// A Text is a scalar that remembers its line. The zero value is an absent one.
type Text struct {
	Value string
	Line  int
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (t *Text) UnmarshalYAML(n *yaml.Node) error {
	t.Line = n.Line
	return n.Decode(&t.Value)
}

func (t Text) String() string { return t.Value }

// Set reports whether the scalar was written.
func (t Text) Set() bool { return t.Line != 0 }

// A File collects what is wrong with one input.
type File struct {
	Path string
	errs []error
}

// Read decodes the file at path into v. A key that v lacks is an error.
func Read[T any](path string, v *T) (*File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	dec := yaml.NewDecoder(bytes.NewReader(data))
	dec.KnownFields(true)
	if err := dec.Decode(v); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &File{Path: path}, nil
}

// Errorf records a complaint about at.
func (f *File) Errorf(at Text, format string, args ...any) {
	f.errs = append(f.errs, fmt.Errorf("%s:%d: %s", f.Path, at.Line, fmt.Sprintf(format, args...)))
}

// Err returns every complaint so far.
func (f *File) Err() error { return errors.Join(f.errs...) }
