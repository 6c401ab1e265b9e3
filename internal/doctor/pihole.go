package doctor

import (
	"context"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A piholeVisit is one login, and what it has shown so far.
type piholeVisit struct {
	config.Pihole
	api      pihole.API
	sessions []pihole.Session
	own      *pihole.Session // nil when the Pi-hole has no password
}

// Pihole checks a Pi-hole. With no state directory, it logs in afresh and out again.
func (d Doctor) Pihole(ctx context.Context, p config.Pihole) (ok bool) {
	client := ftl.New(ftl.Options{Endpoint: p.Endpoint, ReadOnly: "doctor", Password: p.Password, State: state.For("", ""), Redactor: d.Redactor})
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.Timeout)
		defer cancel()
		client.Close(ctx)
	}()
	v := &piholeVisit{Pihole: p, api: client.API}
	ctx = rest.WithPermit(ctx, rest.Permit{Tool: "doctor", Uses: []*rest.Operation{pihole.OpListSessions, pihole.OpGetInfoVersion, pihole.OpGetConfigPart}})
	return d.examine(ctx, p.Endpoint, check{"login", v.login}, check{"release", v.release}, check{"seats", v.seats}, check{"app_sudo", v.configWrites})
}

func (v *piholeVisit) login(ctx context.Context) (string, error) {
	reply, err := v.api.ListSessions(ctx)
	if err != nil {
		return "", err
	}
	v.sessions = slices.DeleteFunc(reply.Sessions, func(s pihole.Session) bool { return !s.Valid })
	if i := slices.IndexFunc(v.sessions, func(s pihole.Session) bool { return s.CurrentSession }); i >= 0 {
		v.own = &v.sessions[i]
	}
	switch {
	case v.own == nil:
		return warnf("the Pi-hole has no password, so anyone on your network can change it. Set one with `pihole setpassword`")
	case v.own.CLI:
		return warnf("this is the CLI password, which changes at each restart. Use an app password (Settings > Web interface / API)")
	case v.own.App:
		return "with an app password", nil
	}
	return "with the web password", nil
}

func (v *piholeVisit) release(ctx context.Context) (string, error) {
	reply, err := v.api.GetInfoVersion(ctx)
	if err != nil {
		return warnf("it is not known: %v", err)
	}
	return judgeRelease(reply.Version.FTL.Local.Version, pihole.Release, pihole.Release)
}

func (v *piholeVisit) setting(ctx context.Context, key string) (gjson.Result, error) {
	tree, err := ftl.ReadConfig(ctx, v.api, key, false)
	return tree.Get(key), err
}

func (v *piholeVisit) seats(ctx context.Context) (string, error) {
	if v.own == nil {
		return "none is needed", nil
	}
	most, err := v.setting(ctx, "webserver.api.max_sessions")
	others := int64(len(v.sessions) - 1)
	if err == nil && most.Int()-others < 3 {
		return warnf("%d of %d are taken, and the web interface needs one too. End sessions under Settings > Web interface / API", others, most.Int())
	}
	return fmt.Sprintf("%d of %d are taken, and this server needs one", others, most.Int()), err
}

func (v *piholeVisit) configWrites(ctx context.Context) (string, error) {
	const lost = "so local DNS, DHCP reservations and settings cannot be changed"
	if v.ReadOnly != "" {
		return "not needed, since " + v.ReadOnly + " is set", nil
	}
	if locked, err := v.setting(ctx, "misc.readOnly"); err != nil {
		return "", err
	} else if locked.Bool() {
		return warnf("misc.readOnly is on, %s. Turn it off in pihole.toml", lost)
	}
	if v.own == nil || !v.own.App {
		return "not needed without an app password", nil
	}
	sudo, err := v.setting(ctx, "webserver.api.app_sudo")
	if err == nil && !sudo.Bool() {
		return warnf("off, %s. To allow that, run `sudo pihole-FTL --config webserver.api.app_sudo true` on the Pi-hole", lost)
	}
	return "on", err
}
