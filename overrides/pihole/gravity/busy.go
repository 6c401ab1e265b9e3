package gravity

import "github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"

// FTL 6.7 starts a second gravity run beside the first, and they ruin each other.
// Later releases are reported to refuse it:
//
//	409 {"error":{"key":"gravity_running","message":"…","hint":null}}
//
// That is the only sign of a run that someone else began. A write to the lists is
// lost in such a run, as it is in one of ours.

// Busy reports whether err is that refusal.
func Busy(err error) bool { return wire.Refusal(err).Key == "gravity_running" }
