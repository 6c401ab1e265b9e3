//go:build unix

package keeper

import "syscall"

// detachments returns the ways to start a process outside the group that an MCP client signals when it quits.
func detachments() []*syscall.SysProcAttr { return []*syscall.SysProcAttr{{Setsid: true}} }
