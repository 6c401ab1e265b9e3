package keeper

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detachments returns the ways to start a process outside the console, the group and the job
// that an MCP client ends when it quits, best first. A job can forbid leaving it.
func detachments() []*syscall.SysProcAttr {
	const apart = windows.CREATE_NEW_PROCESS_GROUP | windows.DETACHED_PROCESS
	return []*syscall.SysProcAttr{{CreationFlags: apart | windows.CREATE_BREAKAWAY_FROM_JOB}, {CreationFlags: apart}}
}
