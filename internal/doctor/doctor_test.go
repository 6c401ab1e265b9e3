package doctor_test

import (
	"crypto/sha256"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/homenetmcp/homenet-mcp/internal/cli"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// doctor runs the command, which must end with that status and print each of want.
func doctor(t *testing.T, env config.Env, status int, args string, want ...string) string {
	t.Helper()
	var out strings.Builder
	got := cli.Main(strings.Fields("doctor "+args), testbed.Environ(env), nil, &out, &out)
	text := out.String()
	if got != status || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(text, part) }) {
		t.Errorf("status %d, want %d and %q:\n%s", got, status, want, text)
	}
	if strings.Contains(text, testbed.Password) || strings.Contains(text, testbed.Secret) {
		t.Errorf("a secret is in:\n%s", text)
	}
	return text
}

func TestPiholeIsLoggedInAfreshAndLeftAsItWas(t *testing.T) {
	t.Parallel()
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: "web", AppPassword: testbed.Password}), nil)
	p.OK("pihole_overview", nil)
	doctor(t, p.Env, 0, "", "pass  login       with an app password", "pass  release", "1 of 16", "warn  app_sudo    off", "Ready.")
	if p.Sim.Logins() != 2 || p.Sim.Sessions() != 1 || p.Writes() != nil {
		t.Errorf("%d logins, %d sessions, and the writes %q", p.Sim.Logins(), p.Sim.Sessions(), p.Writes())
	}
	p.Sim.SetPassword("other")
	p.Env["PIHOLE_PASSWORD"] = "web"
	doctor(t, p.Env, 1, "", "FAIL  login", "rejected the password")
}

func TestEachFaultIsNamedAtItsStep(t *testing.T) {
	t.Parallel()
	pihole := func(opts ftl.Options) testbed.Pihole {
		opts.Password = testbed.Password
		return testbed.NewPihole(t, ftl.New(opts), nil)
	}
	full := pihole(ftl.Options{MaxSessions: 1})
	doctor(t, full.Env, 0, "", "warn  seats")
	full.OK("pihole_overview", nil)
	doctor(t, full.Env, 1, "", "FAIL  login", "seats are taken")
	doctor(t, pihole(ftl.Options{TOTP: true}).Env, 1, "", "FAIL  login", "app password")
	doctor(t, config.Env{"PIHOLE_URL": testbed.Serve(t, ftl.New(ftl.Options{}))}, 0, "", "warn  login       the Pi-hole has no password")
	doctor(t, config.Env{"PIHOLE_URL": testbed.Serve(t, http.NotFoundHandler())}, 1, "", "not a Pi-hole v6 API")

	secure := httptest.NewUnstartedServer(ftl.New(ftl.Options{Password: testbed.Password}))
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	env := config.Env{"PIHOLE_URL": secure.URL, "PIHOLE_PASSWORD": testbed.Password, "PIHOLE_2_URL": full.Env["PIHOLE_URL"] + "/elsewhere"}
	pin := rest.Fingerprint(sha256.Sum256(secure.Certificate().Raw)).String()
	doctor(t, env, 1, "", "FAIL  TLS", pin, "Pi-hole pihole2 at")
	delete(env, "PIHOLE_2_URL")
	env["PIHOLE_VERIFY_TLS"] = "false"
	doctor(t, env, 0, "", "warn  TLS", pin)
	env["PIHOLE_TLS_FINGERPRINT"] = pin
	doctor(t, env, 0, "", "pass  TLS")
	secure.Close()
	doctor(t, env, 1, "", "pass  name", "FAIL  connection  connection refused")
}

// patterns returns what the privileges open, by the contract.
func patterns(t *testing.T, names []string) (all []string) {
	var contract struct {
		Privileges map[string]struct {
			Name     string
			Patterns []string
		} `yaml:"x-privileges"`
	}
	data, err := os.ReadFile("../../spec/opnsense/openapi.yaml")
	if err = errors.Join(err, yaml.Unmarshal(data, &contract)); err != nil {
		t.Fatal(err)
	}
	for _, p := range contract.Privileges {
		if slices.Contains(names, p.Name) {
			all = append(all, slice.Each(p.Patterns, func(pattern string) string { return "/api/" + pattern })...)
		}
	}
	return all
}

func TestTheLeastPrivilegesAreEnough(t *testing.T) {
	t.Parallel()
	var least []string
	for line := range strings.Lines(doctor(t, nil, 0, "--privileges")) {
		if name, ok := strings.CutPrefix(line, "  "); ok {
			least = append(least, strings.TrimSpace(name))
		}
	}
	if slices.Contains(least, "All pages") {
		t.Errorf("not the least: %q", least)
	}
	sim := testbed.NewFirewall(t, firewall.R267)
	key := func(name string, privileges []string) config.Env {
		sim.AddUser(firewall.User{Name: name, Key: name + testbed.Key, Secret: testbed.Secret, Allow: patterns(t, privileges)})
		env := testbed.FirewallEnv(t, sim)
		env["OPNSENSE_API_KEY"], env["OPNSENSE_ALLOW_WRITE"] = name+testbed.Key, "true"
		return env
	}
	enough := key("enough", least)
	doctor(t, enough, 0, "", "pass  release", "pass  privileges")
	c, catalog := testbed.Open(t, enough)
	for _, listed := range catalog.Tools {
		if listed.Class != tool.Read {
			continue
		} else if text, _ := c.Do(listed.Name, nil); strings.Contains(text, "may not use") {
			t.Errorf("%s: %s", listed.Name, text)
		}
	}
	c.OK("opnsense_block_device", testbed.Args{"device": "10.20.30.21"}, `"changed":true`)

	doctor(t, key("short", slices.DeleteFunc(least, func(name string) bool { return name == "Firewall: Shaper" || name == "Lobby: Dashboard" })), 0, "",
		"warn  release", "warn  privileges", `"Firewall: Shaper" for opnsense_`)
	doctor(t, key("none", nil), 1, "", "pass  login", "FAIL  privileges")
	enough["OPNSENSE_API_SECRET"] = "not the secret"
	doctor(t, enough, 1, "", "FAIL  login", "rejected the API key")
}

func TestEveryFirewallReleasePassesWithoutAWrite(t *testing.T) {
	t.Parallel()
	for _, release := range []firewall.Release{firewall.R261, firewall.R267} {
		sim := testbed.NewFirewall(t, release)
		env := testbed.FirewallEnv(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.ContentLength != 0 || r.Header.Get("Content-Type") == "" && !strings.HasSuffix(r.URL.Path, "/system_information") {
				t.Errorf("%s %s could have run", r.Method, r.URL)
			}
			sim.ServeHTTP(w, r)
		}))
		env["OPNSENSE_ALLOW_WRITE"] = "true"
		doctor(t, env, 0, "", "pass  release", "pass  privileges")
	}
}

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
	url := testbed.ServeBehind(t, testbed.DecodePath, ftl.New(ftl.Options{Password: testbed.Password}))
	doctor(t, config.Env{"PIHOLE_URL": url, "PIHOLE_PASSWORD": testbed.Password}, 0, "", "warn  paths", "rewrites paths", "proxy_pass")
}
