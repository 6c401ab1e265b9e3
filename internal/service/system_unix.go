//go:build unix

package service

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// Serve calls run. systemd and launchd stop a service with a signal, and need no answer.
func Serve(ctx context.Context, run func(context.Context) int) (status int, err error) {
	return run(ctx), nil
}

// CheckOwner refuses to have root serve another user's files, as it would after sudo.
// That user's clients could not read what root's keeper wrote.
func CheckOwner(paths ...string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		for err != nil && path != filepath.Dir(path) { // for a path that does not exist yet, check its parent
			path = filepath.Dir(path)
			info, err = os.Stat(path)
		}
		if err != nil {
			return err
		}
		if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Uid != 0 {
			return fmt.Errorf("%s belongs to another user, and the service must run as the one whose clients use it. Run this as that user, without sudo", path)
		}
	}
	return nil
}
