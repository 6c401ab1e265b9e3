package doctor_test

import (
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestTheReleaseIsNamedWithHowFarItHasBeenTried(t *testing.T) {
	t.Parallel()
	for release, want := range map[ftl.Release]string{
		ftl.V67:  "pass  release     FTL v6.7, which has been run on its real code",
		ftl.V68:  "pass  release     FTL v6.8, which has only been simulated from notes",
		ftl.V69:  "pass  release     FTL v6.9, which has only been simulated from notes",
		ftl.Next: `warn  release     FTL "v6.99" has not been tried`,
	} {
		p := testbed.NewPihole(t, ftl.New(ftl.Options{Release: release, Password: testbed.Password}), nil)
		doctor(t, p.Env, 0, "", want, "pass  paths")
	}
}

func TestAPasswordThatIsNotShownTheSessionsPasses(t *testing.T) {
	t.Parallel()
	app := testbed.NewPihole(t, ftl.New(ftl.Options{Release: ftl.V69, Password: "web", AppPassword: testbed.Password}), nil)
	doctor(t, app.Env, 0, "", "pass  login", "pass  seats", "warn  app_sudo    off", "Ready.")
	cli := testbed.NewPihole(t, ftl.New(ftl.Options{Release: ftl.V69, Password: "web", CLIPassword: testbed.Password, AppSudo: true}), nil)
	doctor(t, cli.Env, 0, "", "pass  login", "this is the CLI password")
	if n := app.Sim.Sessions() + cli.Sim.Sessions(); n != 0 {
		t.Errorf("%d sessions are left", n)
	}
}

func TestAProxyThatRewritesPathsIsNamed(t *testing.T) {
	t.Parallel()
	sim := ftl.New(ftl.Options{Password: testbed.Password})
	url := testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		testbed.DecodePath(w, r)
		sim.ServeHTTP(w, r)
	}))
	doctor(t, config.Env{"PIHOLE_URL": url, "PIHOLE_PASSWORD": testbed.Password}, 0, "", "warn  paths", "rewrites paths", "proxy_pass")
}
