package state

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// A Log is a file of lines that every process appends to. When it reaches
// MaxSize bytes it replaces the previous one, whose name has ".1" added.
type Log struct {
	Path    string
	MaxSize int64
}

// Append adds a line. It needs no lock, since one short append is never interleaved with another.
func (l Log) Append(line []byte) error {
	if err := os.MkdirAll(filepath.Dir(l.Path), 0o700); err != nil {
		return err
	}
	if l.full() {
		l.rotate()
	}
	f, err := os.OpenFile(l.Path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(append(line, '\n'))
	return errors.Join(err, f.Close())
}

// rotate may fail, as it does on Windows while another process writes. The next append tries again.
func (l Log) rotate() {
	lock := flock.New(l.Path + ".lock")
	defer lock.Close()
	if mine, err := lock.TryLock(); err == nil && mine && l.full() {
		_ = os.Rename(l.Path, l.Path+".1")
	}
}

func (l Log) full() bool {
	info, err := os.Stat(l.Path)
	return err == nil && info.Size() >= l.MaxSize
}

// Lines returns all that is kept, oldest first.
func (l Log) Lines() (lines []string, err error) {
	for _, path := range []string{l.Path + ".1", l.Path} {
		data, err := robustio.ReadFile(path)
		if err != nil && !missing(err) {
			return nil, err
		}
		for line := range strings.Lines(string(data)) {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	return lines, nil
}
