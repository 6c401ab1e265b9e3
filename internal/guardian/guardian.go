// Package guardian starts the process that keeps deadlines after the MCP client has gone.
package guardian

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// The subcommand and the flag that run a guardian.
const (
	Command = "expire"
	Flag    = "guardian"
)

// A Task is what a guardian is told. It goes through a pipe, since it holds the
// credentials, and others can read a process's arguments and environment.
type Task struct {
	Env map[string]string `json:"env"`
	Box string            `json:"box"`
	// Trial is the apply to watch over. Without one, it is all the box's timed changes.
	Trial string `json:"trial,omitempty"`
	// Resumed says that it is for what earlier processes left, not for a new change.
	Resumed bool `json:"resumed,omitempty"`
}

const ready = "ready"

// A Refusal is a guardian's own word on why it cannot do its task.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Start starts a guardian, and returns once it is on duty.
func Start(task Task) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command(self, Command, "--"+Flag)
	cmd.Stdin, cmd.SysProcAttr = bytes.NewReader(rest.JSON(task)), detached()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "PIHOLE") || strings.HasPrefix(v, "OPNSENSE") || strings.HasPrefix(v, "HOMENET")
	})
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	slow := time.AfterFunc(20*time.Second, func() { _ = cmd.Process.Kill() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	slow.Stop()
	go func() { _ = cmd.Wait() }() // so that it leaves no zombie
	switch line = strings.TrimSpace(line); line {
	case ready:
		return nil
	case "":
		return errors.New("the guardian stopped before it was ready")
	}
	return Refusal(line)
}

// Receive reads the task of the guardian that this process is.
func Receive(in io.Reader) (task Task, err error) {
	if json.NewDecoder(in).Decode(&task) != nil {
		err = errors.New("--" + Flag + " is for homenet-mcp itself. Leave it out")
	}
	return task, err
}

// Report tells the process that started this guardian that it is on duty, or why not.
func Report(out io.Writer, problem string) { fmt.Fprintln(out, cmp.Or(problem, ready)) }

// Contained reports whether this process is in a container, whose end is the guardian's too.
func Contained() bool {
	return os.Getpid() == 1 || slices.ContainsFunc([]string{"/.dockerenv", "/run/.containerenv"}, func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

// Relayed reports whether the container launcher has promised to run `expire --wait` when this container ends.
func Relayed() bool { return os.Getenv("CONTAINER_KEEPER") != "" }
