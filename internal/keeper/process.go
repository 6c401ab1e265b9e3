package keeper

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

// Some MCP clients end every descendant of a server when they quit. So a keeper is
// started by a go-between that exits at once, which leaves it to the system.

// Command is the subcommand that runs a keeper, and Flag says which part of a start a process is.
const (
	Command = "keep"
	Flag    = "started-as"

	GoBetween = "go-between"
	Detached  = "detached"
)

// A Task is what a keeper process is told. It goes through a pipe, since it holds the
// credentials, and others can read a process's arguments and environment.
type Task struct {
	Env map[string]string `json:"env"`
	Box string            `json:"box"`
}

const (
	ready      = "ready"
	startLimit = 20 * time.Second
)

func self(part string) (*exec.Cmd, error) {
	path, err := os.Executable()
	return exec.Command(path, Command, "--"+Flag, part), err
}

// Start starts a keeper process, and returns once it runs.
func Start(task Task) error {
	cmd, err := self(GoBetween)
	if err != nil {
		return err
	}
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "PIHOLE") || strings.HasPrefix(v, "OPNSENSE") || strings.HasPrefix(v, "HOMENET")
	})
	answers, out, err := os.Pipe()
	if err != nil {
		return err
	}
	defer answers.Close()
	cmd.Stdin, cmd.Stdout = bytes.NewReader(rest.JSON(task)), out
	line := make(chan string, 1)
	go func() {
		text, _ := bufio.NewReader(answers).ReadString('\n') // without a line it stopped, whatever the error
		line <- strings.TrimSpace(text)
	}()
	failed := errors.Join(cmd.Run(), out.Close())

	select {
	case text := <-line:
		if text == ready {
			return nil
		}
		return errors.Join(errors.New(cmp.Or(text, "it stopped before it was ready")), failed)
	case <-time.After(startLimit):
		return fmt.Errorf("it was not ready within %s", startLimit)
	}
}

// Relay is the work of the go-between: it passes its own pipes on to the keeper.
func Relay() error {
	var failed error
	for _, attributes := range detachments() {
		cmd, err := self(Detached)
		if err != nil {
			return err
		}
		cmd.Stdin, cmd.Stdout, cmd.SysProcAttr = os.Stdin, os.Stdout, attributes
		if failed = cmd.Start(); failed == nil {
			return cmd.Process.Release()
		}
	}
	return failed
}

// Receive reads the task of the keeper that this process is.
func Receive(in io.Reader) (task Task, err error) {
	if json.NewDecoder(in).Decode(&task) != nil {
		err = errors.New("--" + Flag + " is for homenet-mcp itself. Leave it out")
	}
	return task, err
}

// Report tells the process that started this keeper that it runs, or why not.
func Report(out io.Writer, problem string) { fmt.Fprintln(out, cmp.Or(problem, ready)) }

// contained reports whether this process is in a container, whose end is the keeper's too.
func contained() bool {
	return os.Getpid() == 1 || slices.ContainsFunc([]string{"/.dockerenv", "/run/.containerenv"}, func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

// relayed reports whether the container launcher has promised to run `expire --wait` when this container ends.
func relayed() bool { return os.Getenv("CONTAINER_KEEPER") != "" }
