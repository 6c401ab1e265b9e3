// Package audit records that tools were called, and nothing of what they were given or gave.
package audit

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// File is the log's name in the state directory. The one before it has ".1" added.
const File = "audit.jsonl"

// MaxSize is the size at which the log is set aside, in bytes.
const MaxSize = 1 << 20

type line struct {
	Time         string  `json:"time"`
	Tool         string  `json:"tool"`
	SideEffect   string  `json:"side_effect"`
	Network      string  `json:"network"`
	Confirmation string  `json:"confirmation"`
	Outcome      string  `json:"outcome"`
	Failure      string  `json:"failure,omitempty"`
	DurationMS   float64 `json:"duration_ms"`
}

// To returns a function that logs a call in dir. When that fails it tells warn, once, and the call stands.
func To(dir string, warn func(error)) func(tool.Event) {
	var once sync.Once
	return func(e tool.Event) {
		l := line{
			Time: e.Start.Format(time.RFC3339), Tool: e.Tool, SideEffect: "read_only", Network: "local", Confirmation: "automatic", Outcome: "ok",
			Failure: e.Failure, DurationMS: float64(time.Since(e.Start).Microseconds()) / 1000,
		}
		if e.Write {
			l.SideEffect = "write"
		}
		if e.Confirmed {
			l.Confirmation = "confirmed"
		}
		if e.Failure != "" {
			l.Outcome = "error"
		}
		if err := appendLine(filepath.Join(dir, File), append(rest.JSON(l), '\n')); err != nil {
			once.Do(func() { warn(err) })
		}
	}
}

// appendLine needs no lock, since one short append is never interleaved with another.
func appendLine(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if full(path) {
		lock := flock.New(path + ".lock")
		if mine, _ := lock.TryLock(); mine && full(path) {
			_ = os.Rename(path, path+".1") // Windows refuses while another process writes; the next call tries again
		}
		_ = lock.Unlock()
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

func full(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() >= MaxSize
}
