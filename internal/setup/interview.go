package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

const firewall = "OPNSENSE"

// interview asks for Pi-holes until one is left out, and then for the firewall.
func (s *setup) interview(ctx context.Context) error {
	maps.Copy(s.settings, s.Env.Settings())
	for n, box, label := 1, "PIHOLE", "your Pi-hole, such as 192.168.1.2"; ; n, box, label = n+1, fmt.Sprint("PIHOLE_", n+1), "another Pi-hole" {
		if err := s.askBox(ctx, box, label, s.askPassword); err != nil {
			return err
		} else if s.settings[box+"_URL"] == "" {
			break
		}
	}
	if err := s.askBox(ctx, firewall, "your OPNsense firewall, such as 192.168.1.1", s.askKey); err != nil {
		return err
	}
	if !s.settings.NamesBox() {
		return errors.New("no box was given. Without a terminal, set PIHOLE_URL and PIHOLE_PASSWORD_FILE, or OPNSENSE_URL and OPNSENSE_API_KEY_FILE")
	}
	return nil
}

// askBox sets up, keeps or removes one box. On a terminal, a mistake is asked about again.
func (s *setup) askBox(ctx context.Context, box, label string, askCredentials func(box string) error) error {
	before := maps.Clone(s.settings)
	question := "\nAddress of " + label + " (Enter for none):"
	if saved := before[box+"_URL"]; saved != "" {
		question = "\nAddress of " + strings.Split(label, ",")[0] + " (Enter keeps " + saved + "; - removes it):"
	}
	for {
		address, err := s.ask(question)
		if err != nil || address == "" {
			return err
		}
		if s.forget(box); address == "-" {
			return nil
		}
		s.settings[box+"_URL"] = address
		if err = s.approve(ctx, box); err == nil {
			err = askCredentials(box)
		}
		if err == nil {
			err = s.test(ctx, box)
		}
		if err == nil || s.terminal == nil || errors.Is(err, errCancelled) || ctx.Err() != nil {
			return err
		}
		s.say("That did not work: %s.", tool.Line(err.Error(), s.Doctor.Redactor))
		s.settings = maps.Clone(before)
	}
}

// approve reaches a box before any secret is asked for, and pins a certificate that the user vouches for.
func (s *setup) approve(ctx context.Context, box string) error {
	p, o, err := s.load(box)
	if err != nil {
		return err
	}
	var e rest.Endpoint
	if p != nil {
		e = p.Endpoint
	} else {
		e = o.Endpoint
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
	s.say("No known authority vouches for its certificate, as is usual for a box's own. Its SHA-256 fingerprint is\n\n  %s\n", seen)
	if approved, err := s.yes("Does your browser show the same for the web interface (padlock > certificate)?"); err != nil || !approved {
		return cmp.Or(err, errors.New("the certificate was not approved"))
	}
	s.settings[box+"_TLS_FINGERPRINT"] = seen.String()
	return nil
}

func (s *setup) askPassword(box string) (err error) {
	s.settings[box+"_PASSWORD"], err = s.secret("Its app password (Settings > Web interface / API), or its web password:")
	return err
}

func (s *setup) askKey(box string) error {
	answer, err := s.secret("The path of the apikey.txt from System > Access > Users, or the key in it:")
	if err != nil {
		return err
	}
	// A file that is dragged onto a terminal arrives quoted, or with its spaces escaped.
	path := s.Env.Expand(strings.ReplaceAll(strings.Trim(answer, `"'`), `\ `, " "))
	if strings.ContainsAny(path, `.\`) || isFile(path) { // a key has neither
		s.settings[box+"_API_KEY_FILE"] = path
	} else {
		s.settings[box+"_API_KEY"] = answer
		if s.settings[box+"_API_SECRET"], err = s.secret("The secret:"); err != nil {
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
