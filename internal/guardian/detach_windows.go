package guardian

import "syscall"

// detached takes a process out of the console and the group that an MCP client signals when it quits.
func detached() *syscall.SysProcAttr {
	const detachedProcess = 0x8
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP | detachedProcess}
}
