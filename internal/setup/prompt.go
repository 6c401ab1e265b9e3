package setup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/homenetmcp/homenet-mcp/internal/textfile"
)

// A prompter asks questions on a terminal, or takes a line for each from a pipe.
type prompter struct {
	out   io.Writer
	lines *bufio.Scanner
	// terminal is nil without one.
	terminal *term.Terminal
	fd       int
}

func newPrompter(in io.Reader, out io.Writer) *prompter {
	p := &prompter{out: out, lines: bufio.NewScanner(textfile.Decode(in))}
	if f, ok := in.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.fd, p.terminal = int(f.Fd()), term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out}, "> ")
	}
	return p
}

func (p *prompter) say(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

var errCancelled = errors.New("cancelled")

// ask returns an answer. A pipe that has ended gives blank ones.
func (p *prompter) ask(question string) (string, error) {
	return p.read(question, (*term.Terminal).ReadLine)
}

// secret is ask without echo.
func (p *prompter) secret(question string) (string, error) {
	return p.read(question, func(t *term.Terminal) (string, error) { return t.ReadPassword("(hidden) > ") })
}

func (p *prompter) yes(question string) (bool, error) {
	answer, err := p.ask(question + " [y/N]")
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"), err
}

func (p *prompter) read(question string, line func(*term.Terminal) (string, error)) (string, error) {
	p.say("%s", question)
	if p.terminal == nil {
		p.lines.Scan()
		return strings.TrimSpace(p.lines.Text()), p.lines.Err()
	}
	// In raw mode Ctrl-C is input, so the terminal is always restored.
	before, err := term.MakeRaw(p.fd)
	if err != nil {
		return "", err
	}
	answer, err := line(p.terminal)
	if err := term.Restore(p.fd, before); err != nil {
		return "", fmt.Errorf("the terminal could not be restored: %w. Run `reset`", err)
	}
	if err != nil {
		return "", errCancelled
	}
	return strings.TrimSpace(answer), nil
}
