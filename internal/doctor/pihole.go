package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/session"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// A piholeVisit is one login, and what it has shown so far.
type piholeVisit struct {
	config.Pihole
	client *ftl.Client
	session.Login
}

// Pihole checks a Pi-hole. With no state directory, it logs in afresh and out again.
func (d Doctor) Pihole(ctx context.Context, p config.Pihole) (ok bool) {
	client := ftl.New(ftl.Options{Endpoint: p.Endpoint, ReadOnly: "doctor", Password: p.Password, State: state.For("", ""), Redactor: d.Redactor})
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.Timeout)
		defer cancel()
		client.Close(ctx)
	}()
	v := &piholeVisit{Pihole: p, client: client}
	ctx = rest.WithPermit(ctx, rest.Permit{Tool: "doctor", Uses: []*rest.Operation{pihole.OpListSessions, pihole.OpGetInfoVersion, pihole.OpGetConfigPart}})
	return d.examine(ctx, p.Endpoint, check{"login", v.login}, check{"release", v.release}, check{"paths", v.paths},
		check{"seats", v.seats}, check{"app_sudo", v.configWrites})
}

func (v *piholeVisit) login(ctx context.Context) (_ string, err error) {
	v.Login, err = session.ReadLogin(ctx, v.client.API)
	if err != nil {
		return "", err
	}
	switch v.Credential {
	case session.NoPassword:
		return warnf("the Pi-hole has no password, so anyone on your network can change it. Set one with `pihole setpassword`")
	case session.CLIPassword:
		return warnf("this is the CLI password, which changes at each restart. Use an app password (Settings > Web interface / API)")
	case session.AppPassword:
		return "with an app password", nil
	case session.LimitedPassword:
		return "with an app password, or the CLI password; this Pi-hole does not say which", nil
	default:
		return "with the web password", nil
	}
}

func (v *piholeVisit) release(ctx context.Context) (string, error) {
	reply, err := v.client.GetInfoVersion(ctx)
	if err != nil {
		return warnf("it is not known: %v", err)
	}
	return judgeFTL(reply.Version.FTL.Local.Version)
}

// judgeFTL says how far this server has been tried on a release of FTL.
func judgeFTL(version string) (string, error) {
	const run = "v6.7"
	switch have := series(version); {
	case version == run:
		return "FTL " + version + ", which has been run on its real code", nil
	case slices.Equal(have, series(run)):
		return "FTL " + version + ", which has not been tried; " + run + " has been run on its real code", nil
	case slices.Equal(have, []int{6, 8}), slices.Equal(have, []int{6, 9}):
		return "FTL " + version + ", which has only been simulated from notes; " + run + " has been run on its real code", nil
	case have != nil && slices.Compare(have, series(run)) < 0:
		return warnf("FTL %s has not been tried. It is older than %s, and some tools may fail. Update it", tool.Quote(version), run)
	}
	return warnf("FTL %s has not been tried. What it adds is kept as it is, refused or hidden; look for a newer homenet-mcp", tool.Quote(version))
}

// paths sends each character that proxies are known to rewrite.
func (v *piholeVisit) paths(ctx context.Context) (string, error) {
	err := v.client.CheckPath(ctx, wire.AwkwardPath)
	if fault, ok := errors.AsType[*wire.PathError](err); ok {
		return warnf("%s was sent, but %s.\nSubscribed lists, and groups with such characters in their names, can be added and removed but not edited.\n%s",
			tool.Quote(fault.Item), fault.Reason, wire.ProxyCure)
	} else if err != nil {
		return warnf("it is not known whether they arrive unchanged: %v", err)
	}
	return "they reach the Pi-hole unchanged", nil
}

func (v *piholeVisit) setting(ctx context.Context, key string) (gjson.Result, error) {
	tree, err := ftlconfig.Read(ctx, v.client.API, key, false)
	return tree.Get(key), err
}

func (v *piholeVisit) seats(ctx context.Context) (string, error) {
	switch v.Credential {
	case session.NoPassword:
		return "none is needed", nil
	case session.LimitedPassword:
		return "one was free; the Pi-hole does not show this password the others", nil
	}
	most, err := v.setting(ctx, pihole.KeyWebserverAPIMaxSessions)
	if err == nil && most.Int()-int64(v.Others) < 3 {
		return warnf("%d of %d are taken, and the web interface needs one too. End sessions under Settings > Web interface / API", v.Others, most.Int())
	}
	return fmt.Sprintf("%d of %d are taken, and this server needs one", v.Others, most.Int()), err
}

func (v *piholeVisit) configWrites(ctx context.Context) (string, error) {
	const lost = "so local DNS, DHCP reservations and settings cannot be changed"
	if v.ReadOnly != "" {
		return "not needed, since " + v.ReadOnly + " is set", nil
	}
	if locked, err := v.setting(ctx, pihole.KeyMiscReadOnly); err != nil {
		return "", err
	} else if locked.Bool() {
		return warnf("misc.readOnly is on, %s. Turn it off in pihole.toml", lost)
	}
	if v.Credential != session.AppPassword && v.Credential != session.LimitedPassword {
		return "not needed without an app password", nil
	}
	switch sudo, err := v.setting(ctx, pihole.KeyWebserverAPIAppSudo); {
	case err != nil:
		return "", err
	case !sudo.Bool():
		return warnf("off, %s. To allow that, run `sudo pihole-FTL --config webserver.api.app_sudo true` on the Pi-hole", lost)
	case v.Credential == session.LimitedPassword:
		return warnf("on, but this is the CLI password, %s. Use an app password (Settings > Web interface / API)", lost)
	}
	return "on", nil
}
