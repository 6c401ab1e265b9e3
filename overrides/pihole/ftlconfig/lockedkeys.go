package ftlconfig

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/session"
)

// A key can be read and still not be written: an environment variable forces it,
// the whole config is read-only, the release lets only the host set it, or the
// session may change no setting. GET /config/_properties names the first three:
//
//	{"config":{"read_only":[{"key":"dns.hosts","reason":"env_var","description":"…"}]}}
//
// A PATCH that touches one such key changes none of the others either. Up to 6.4.1
// the path is read as an unknown key, and the list is missing.

// Locks say why config keys cannot be written. The zero value locks none.
type Locks struct {
	all   string
	byKey map[string]string
}

// Of returns why a key cannot be written and what would change that, or "" if it can be.
func (l Locks) Of(key string) string {
	return cmp.Or(l.all, l.byKey[key])
}

// ReadLocks asks what the session of this login may not write.
func ReadLocks(ctx context.Context, api pihole.API, login session.Login) (Locks, error) {
	const noSudo = "an app password may not change settings. Turn on webserver.api.app_sudo in the Pi-hole's web interface, under Settings > All settings"
	tree, err := Read(ctx, api, "", false)
	switch by := login.Credential; {
	case err != nil:
		return Locks{}, err
	case tree.Get(pihole.KeyMiscReadOnly).Bool():
		return Locks{all: "the Pi-hole's config is in read-only mode. Turn off misc.readOnly in pihole.toml"}, nil
	case (by == session.AppPassword || by == session.LimitedPassword) && !tree.Get(pihole.KeyWebserverAPIAppSudo).Bool():
		return Locks{all: noSudo}, nil
	case by == session.CLIPassword || by == session.LimitedPassword:
		return Locks{all: "the CLI password may not change settings. Use an app password"}, nil
	}
	reply, err := api.GetConfigProperties(ctx)
	locks := Locks{byKey: map[string]string{}}
	for _, lock := range reply.Config.ReadOnly {
		key, why := lock.Key, "it can be set only on the Pi-hole itself, in pihole.toml"
		if lock.Reason == "env_var" {
			why = "the Pi-hole's environment sets it. Change or remove FTLCONF_" + strings.ReplaceAll(key, ".", "_") + " there"
		}
		locks.byKey[key] = why
	}
	return locks, err
}
