package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

const firewall = "OPNSENSE"

// interview asks about the saved Pi-holes, then for more until one is left out, and then for the firewall.
func (s *setup) interview(ctx context.Context) error {
	maps.Copy(s.settings, s.Env.Settings())
	var saved []string
	for _, name := range slices.Sorted(maps.Keys(s.before)) {
		if box, setting := config.SplitName(name); setting == "URL" && strings.HasPrefix(box, "PIHOLE") {
			saved = append(saved, box)
		}
	}
	slices.Sort(saved)
	for _, box := range saved {
		if err := s.askBox(ctx, box, "your Pi-hole", s.askPassword); err != nil {
			return err
		}
	}
	for n, box := 1, "PIHOLE"; ; n, box = n+1, fmt.Sprint("PIHOLE_", n+1) {
		label := "another Pi-hole"
		if slices.Contains(saved, box) {
			continue
		} else if n == 1 && saved == nil {
			label = "your Pi-hole, such as 192.168.1.2"
		}
		if err := s.askBox(ctx, box, label, s.askPassword); err != nil {
			return err
		} else if s.settings[box+"_URL"] == "" {
			break
		}
	}
	switch err := s.askBox(ctx, firewall, "your OPNsense firewall, such as 192.168.1.1", s.askKey); {
	case err != nil, s.settings.NamesBox():
		return err
	case s.before.NamesBox():
		return fmt.Errorf("no box would be left. To remove them all, delete %s and the secrets beside it", s.File)
	}
	return errors.New("no box was given. To set up without questions, set PIHOLE_URL and PIHOLE_PASSWORD_FILE, or OPNSENSE_URL and OPNSENSE_API_KEY_FILE")
}

// askBox sets up, keeps or removes one box. On a terminal, a mistake is asked about again.
func (s *setup) askBox(ctx context.Context, box, label string, askCredentials func(box string) error) error {
	start, saved := maps.Clone(s.settings), s.before[box+"_URL"]
	question := "\nAddress of " + label + " (Enter for none):"
	if saved != "" {
		question = "\nAddress of " + strings.Split(label, ",")[0] + " (Enter keeps " + redact.URLs(saved) + "; - removes it):"
	}
	for {
		address, err := s.ask(question)
		switch {
		case err != nil, address == "" && saved == "":
			return err
		case address == "":
			return s.keep(ctx, box)
		}
		if s.forget(box); address == "-" {
			delete(s.settings, box+"_NAME")
			return nil
		}
		s.settings[box+"_URL"] = address
		err = s.approve(ctx, box)
		if err == nil {
			err = askCredentials(box)
		}
		if err == nil {
			err = s.test(ctx, box)
		}
		if err == nil || s.terminal == nil || errors.Is(err, errCancelled) || ctx.Err() != nil {
			return err
		}
		s.say("That did not work: %s.", tool.Line(err.Error(), s.Doctor.Redactor))
		s.settings = maps.Clone(start)
	}
}

// keep asks again about a saved box only if its certificate is new. One that is down stays, with a word.
func (s *setup) keep(ctx context.Context, box string) error {
	err := s.approve(ctx, box)
	if err != nil && !errors.Is(err, errCancelled) && ctx.Err() == nil {
		s.say("It is kept, but cannot be used now: %s.", tool.Line(err.Error(), s.Doctor.Redactor))
		return nil
	}
	return err
}

func (s *setup) askClient() (client, error) {
	for {
		answer, err := s.ask("\nWhich client? " + strings.Join(Clients(), ", ") + " (Enter for the first):")
		if err != nil {
			return client{}, err
		}
		chosen, err := findClient(answer)
		if err == nil || s.terminal == nil {
			return chosen, err
		}
	}
}

// savedAtThisHost returns a box's saved credential file, unless its address has moved to another host.
func (s *setup) savedAtThisHost(box, setting string) string {
	was, err := url.Parse(s.before[box+"_URL"])
	if now, errNow := s.endpoint(box); err != nil || errNow != nil || was.Hostname() != now.URL.Hostname() {
		return ""
	}
	return s.before[box+setting]
}

// askCredential asks for a secret. Enter keeps a saved one, and then the answer is blank.
func (s *setup) askCredential(box, setting, question string) (string, error) {
	saved := s.savedAtThisHost(box, setting)
	if saved != "" {
		question += " (Enter keeps the saved one)"
	}
	answer, err := s.secret(question + ":")
	if answer == "" && saved != "" {
		s.settings[box+setting] = saved
	}
	return answer, err
}

func (s *setup) endpoint(box string) (e rest.Endpoint, err error) {
	p, o, err := s.load(box)
	if p != nil {
		e = p.Endpoint
	} else if o != nil {
		e = o.Endpoint
	}
	return e, err
}

// approve reaches a box before any secret is asked for, and pins a certificate that the user vouches for.
func (s *setup) approve(ctx context.Context, box string) error {
	e, err := s.endpoint(box)
	if err != nil {
		return err
	}
	if e.URL.Scheme != "https" {
		_, err = e.Connect(ctx)
		return err
	}
	_, err = e.Handshake(ctx)
	seen, untrusted := rest.Untrusted(err)
	if !untrusted {
		return err
	}
	doubt := "No known authority vouches for its certificate, as is usual for a box's own."
	if s.settings[box+"_TLS_FINGERPRINT"]+s.settings[box+"_CA_BUNDLE"] != "" {
		doubt = "Its certificate has changed. The box has renewed it, or something else is answering."
	}
	s.say("%s Its SHA-256 fingerprint is\n\n  %s\n", doubt, seen)
	if approved, err := s.yes("Does your browser show the same for the web interface (padlock > certificate)?"); err != nil || !approved {
		return cmp.Or(err, errors.New("the certificate was not approved"))
	}
	s.settings[box+"_TLS_FINGERPRINT"] = seen.String()
	return nil
}

func (s *setup) askPassword(box string) (err error) {
	s.settings[box+"_PASSWORD"], err = s.askCredential(box, "_PASSWORD_FILE", "Its app password (Settings > Web interface / API), or its web password")
	return err
}

func (s *setup) askKey(box string) error {
	answer, err := s.askCredential(box, "_API_KEY_FILE", "The path of the apikey.txt from System > Access > Users, or the key in it")
	if err != nil {
		return err
	}
	// A file that is dragged onto a terminal arrives quoted, or with its spaces escaped.
	path := s.Env.Expand(strings.ReplaceAll(strings.Trim(answer, `"'`), `\ `, " "))
	if strings.ContainsAny(path, `.\`) || isFile(path) { // a key has neither
		s.settings[box+"_API_KEY_FILE"] = path
	} else if answer != "" {
		s.settings[box+"_API_KEY"] = answer
		s.settings[box+"_API_SECRET"], err = s.secret("The secret:")
		if err != nil {
			return err
		}
	}
	write, err := s.yes("May the assistant change the firewall, and not only read it?")
	s.settings[box+"_ALLOW_WRITE"] = strconv.FormatBool(write)
	return err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
