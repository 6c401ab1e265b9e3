package gather

import (
	"fmt"
	"runtime"
	"strings"
)

// Recover is deferred to turn a panic into an error, so that one call's bug
// does not end every other call. The error says where the panic began.
func Recover(err *error) {
	value := recover()
	if value == nil {
		return
	}
	pcs := make([]uintptr, 16)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs)])
	frame, more := frames.Next()
	for more && strings.HasPrefix(frame.Function, "runtime.") {
		frame, more = frames.Next()
	}
	*err = fmt.Errorf("homenet-mcp hit a bug; please report it: %v, in %s line %d", value, frame.Function, frame.Line)
}
