// Package config turns the environment into settings. It touches no network.
package config

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Settings is everything that was configured.
type Settings struct {
	Pihole    *Pihole   // nil when it is off
	OPNsense  *OPNsense // likewise
	HTTPToken string    // empty when there is none
	StateDir  string    // empty when there is none
	Toolsets  []string
	Household bool // the profile that serves only aggregate counts
	Warnings  []string
}

// Pihole is the settings of one Pi-hole.
type Pihole struct {
	rest.Endpoint
	ReadOnly bool
	// Password reads the password anew. It returns "" when none is configured.
	Password func() (string, error)
	// PasswordFrom names the file or variable that it comes from.
	PasswordFrom string
}

// ErrNoBox is the error when nothing is configured.
var ErrNoBox = errors.New("no box is configured. Set PIHOLE_URL and PIHOLE_PASSWORD_FILE, or OPNSENSE_URL and OPNSENSE_API_KEY_FILE, or try --demo")

// Load reads the settings, and reports every one that is wrong.
func Load(env Env) (Settings, error) {
	r := &reader{env: env}
	s := Settings{
		Pihole:   r.pihole("PIHOLE"),
		StateDir: cmp.Or(r.path("HOMENET_STATE_DIR"), defaultStateDir(env)),
		Toolsets: strings.FieldsFunc(r.text("HOMENET_TOOLSETS"), func(c rune) bool { return c == ',' || c == ' ' }),
	}
	switch profile := r.text("HOMENET_PROFILE"); strings.ToLower(profile) {
	case "", "full":
		s.OPNsense = r.opnsense()
	case "household": // which does not so much as read the firewall's key
		s.Household, s.Toolsets = true, nil
		r.env = maps.Clone(env)
		maps.DeleteFunc(r.env, func(name, _ string) bool { return strings.HasPrefix(name, "OPNSENSE") })
		if s.Pihole == nil {
			r.errorf("the household profile needs a Pi-hole. Set PIHOLE_URL and PIHOLE_PASSWORD_FILE")
		}
	default:
		r.errorf("HOMENET_PROFILE, or --profile, is full or household, not %q", profile)
	}
	if dir := r.path("HOMENET_STATE_DIR"); dir != "" {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			r.warnf("HOMENET_STATE_DIR cannot be used (%v), so locks and the login are not shared with other processes", err)
		}
	}
	s.HTTPToken = r.httpToken()
	r.unknown()
	s.Warnings = r.warnings
	if len(r.errs) == 0 && s.Pihole == nil && s.OPNsense == nil {
		return s, ErrNoBox
	}
	return s, errors.Join(r.errs...)
}

func (r *reader) pihole(prefix string) *Pihole {
	p := &Pihole{ReadOnly: r.bool("PIHOLE_READ_ONLY", false)}
	password, file := r.env.get(r.use(prefix+"_PASSWORD")), r.path(prefix+"_PASSWORD_FILE")
	if password == "" && file == "" {
		file = r.firstExisting("/run/secrets/pihole.password", "~/.config/opencode/pihole.password")
	}
	endpoint := r.endpoint("Pi-hole", prefix, "http://pi.hole", 20*time.Second)
	if r.text(prefix+"_URL") == "" && password == "" && file == "" {
		return nil
	}
	p.Endpoint = endpoint

	p.Password, p.PasswordFrom = func() (string, error) { return password, nil }, prefix+"_PASSWORD"
	switch {
	case password != "" && file != "":
		r.errorf("%s_PASSWORD and %[1]s_PASSWORD_FILE are both set. Keep one", prefix)
	case file != "":
		p.Password, p.PasswordFrom = func() (string, error) { return readSecret(prefix+"_PASSWORD_FILE", file) }, file
		if _, err := p.Password(); err != nil {
			r.errs = append(r.errs, err)
		}
	case password == "":
		p.PasswordFrom = "none"
		r.warnf("no Pi-hole password is configured, which works only if it has none. Set %s_PASSWORD_FILE", prefix)
	}
	return p
}

func (r *reader) httpToken() string {
	const name, least = "HOMENET_HTTP_TOKEN_FILE", 16
	file := r.path(name)
	if file == "" {
		return ""
	}
	token, err := readSecret(name, file)
	if err != nil {
		r.errs = append(r.errs, err)
	} else if len(token) < least {
		r.errorf("%s: the token must have at least %d characters. Make one with `openssl rand -hex 32`", name, least)
	}
	return token
}

func defaultStateDir(env Env) string {
	base := env.get("XDG_STATE_HOME")
	switch home := env.home(); {
	case base != "":
	case runtime.GOOS == "windows":
		base = env.get("LOCALAPPDATA")
	case home != "" && runtime.GOOS == "darwin":
		base = filepath.Join(home, "Library", "Application Support")
	case home != "":
		base = filepath.Join(home, ".local", "state")
	}
	if base == "" {
		return ""
	}
	return filepath.Join(base, "homenet-mcp")
}
