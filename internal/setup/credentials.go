package setup

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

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
