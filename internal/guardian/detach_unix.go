//go:build unix

package guardian

import "syscall"

// detached takes a process out of the group that an MCP client signals when it quits.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
