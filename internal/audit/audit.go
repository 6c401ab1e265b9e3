// Package audit records that tools were called, and nothing of what they were given or gave.
package audit

import (
	"path/filepath"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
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
	ConfirmedBy  string  `json:"confirmed_by,omitempty"`
	Outcome      string  `json:"outcome"`
	Failure      string  `json:"failure,omitempty"`
	DurationMS   float64 `json:"duration_ms"`
}

// To returns a function that logs a call in dir. When that fails it tells warn, once, and the call stands.
func To(dir string, warn func(error)) func(tool.Event) {
	var once sync.Once
	log := state.Log{Path: filepath.Join(dir, File), MaxSize: MaxSize}
	return func(e tool.Event) {
		l := line{
			Time: e.Start.Format(time.RFC3339), Tool: e.Tool, SideEffect: "read_only", Network: "local", Confirmation: "automatic", Outcome: "ok",
			Failure: e.Failure, DurationMS: float64(time.Since(e.Start).Microseconds()) / 1000,
		}
		if e.Write {
			l.SideEffect = "write"
		}
		if e.ConfirmedBy != "" {
			l.Confirmation, l.ConfirmedBy = "confirmed", e.ConfirmedBy
		}
		if e.Failure != "" {
			l.Outcome = "error"
		}
		if err := log.Append(rest.JSON(l)); err != nil {
			once.Do(func() { warn(err) })
		}
	}
}
