package cli

import (
	"bufio"
	"context"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/audit"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// listen starts the binary over HTTP, and returns its URL and what it has logged until then.
func listen(t *testing.T, binary string, env config.Env, args ...string) (url, log string) {
	cmd := exec.Command(binary, append(args, "--transport", streamableHTTP, "--port", "0")...)
	cmd.Env = testbed.Environ(env)
	stderr, err := cmd.StderrPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("the server did not start", err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		log += lines.Text() + "\n"
		if _, url, ok := strings.Cut(lines.Text(), "serving "); ok {
			return url, log
		}
	}
	t.Fatal(log)
	return "", ""
}

func pingStatus(t *testing.T, url string) int {
	req, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"ping"}`))
	testbed.Must(t, err)
	req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	resp, err := http.DefaultClient.Do(req)
	testbed.Must(t, err)
	defer resp.Body.Close()
	return resp.StatusCode
}

func TestHTTPNeedsATokenOnLoopback(t *testing.T) {
	binary := testbed.Build(t)
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), nil)
	dir := p.Env["HOMENET_STATE_DIR"]
	with := func(auth string) config.Env {
		env := maps.Clone(p.Env)
		env["HOMENET_HTTP_AUTH"] = auth
		return env
	}

	url, _ := listen(t, binary, p.Env, "--profile", "household")
	household, _ := testbed.Connect(t, &mcp.StreamableClientTransport{Endpoint: url}, nil)
	household.Fails("pihole_query_log", nil, "unknown tool")
	if url, _ := listen(t, binary, with("none")); pingStatus(t, url) != http.StatusOK {
		t.Error("HOMENET_HTTP_AUTH=none still needs a token")
	}
	if _, err := state.ReadToken(dir); err == nil {
		t.Error("a token was made that nothing needs")
	}

	for _, args := range [][]string{{"--demo"}, {"--profile", "household"}} {
		if url, _ := listen(t, binary, with("token"), args...); pingStatus(t, url) != http.StatusUnauthorized {
			t.Errorf("%s needs no token", args)
		}
	}
	url, log := listen(t, binary, p.Env)
	token, err := state.ReadToken(dir)
	if err != nil || pingStatus(t, url) != http.StatusUnauthorized || !strings.Contains(log, filepath.Join(dir, state.TokenFile)) {
		t.Fatal(err, log)
	}
	for _, revision := range []string{"2025-11-25", "2026-07-28"} {
		c, _ := testbed.ConnectAt(t, revision, &mcp.StreamableClientTransport{Endpoint: url + "/" + token}, &mcp.ClientOptions{
			ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
				return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}, nil
			},
		})
		c.OK("pihole_flush", testbed.Args{"target": "logs"}, `"changed":true`)
		log += c.Fails("pihole_flush", testbed.Args{token: 1}, "unknown argument")
	}
	record, err := os.ReadFile(filepath.Join(dir, audit.File))
	if err != nil || strings.Count(string(record), `"confirmed_by":"person"`) != 2 || strings.Contains(log+string(record), token) {
		t.Fatalf("%v\n%s%s", err, log, record)
	}
}

func TestHTTPDoesNotStartUnguarded(t *testing.T) {
	file := filepath.Join(t.TempDir(), "token")
	testbed.Must(t, os.WriteFile(file, []byte("0123456789abcdef"), 0o600))
	const elsewhere = "--host no..such..host" // which nothing could listen on
	for _, tc := range []struct{ args, env, want string }{
		{"", "", "there is no state directory"},
		{"", "HOMENET_HTTP_AUTH=off", "must be token or none"},
		{"", "HOMENET_CONFIRM=never", "must be ask or argument"},
		{elsewhere, "HOMENET_HTTP_AUTH=none", "refusing to listen"},
		{elsewhere, "HOMENET_PROFILE=household", "refusing to listen"},
	} {
		environ := []string{tc.env}
		if strings.HasSuffix(tc.env, "none") {
			environ = append(environ, "HOMENET_HTTP_TOKEN_FILE="+file)
		}
		var log strings.Builder
		status := Main(strings.Fields("--demo --transport streamable-http --port 0 "+tc.args), environ, nil, &log, &log)
		if status != exitInvalid || !strings.Contains(log.String(), tc.want) {
			t.Errorf("%v: status %d, %s", tc, status, &log)
		}
	}
}

// A file's name can be seen where its content cannot, and a plain hash in it would let a guess at a password be tested.
func TestNoFileIsNamedAfterASecret(t *testing.T) {
	env := testbed.FirewallEnv(t, testbed.NewFirewall(t, firewall.Releases[0]))
	env["OPNSENSE_ALLOW_WRITE"] = "true"
	names := func() (all []string) {
		dir := testbed.StateDir(t)
		env["HOMENET_STATE_DIR"] = dir
		p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), env)
		p.OK("pihole_block_domain", testbed.Args{"domains": "a.example", "duration": "1h"})
		p.OK("opnsense_block_device", testbed.Args{"device": "10.20.30.21", "duration": "1h"})
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			all = append(all, strings.TrimPrefix(path, dir))
			return err
		})
		testbed.Must(t, err)
		return all
	}
	// Random names could match by chance, but not in two directories.
	first, second := strings.Join(names(), "\n"), strings.Join(names(), "\n")
	if !strings.Contains(first, "session") {
		t.Fatalf("no login is among %s", first)
	}
	for _, secret := range []string{testbed.Password, testbed.Key, testbed.Secret, testbed.Key + ":" + testbed.Secret} {
		b := []byte(secret)
		hashes := fmt.Sprintf("%x %x %x %x", md5.Sum(b), sha1.Sum(b), sha256.Sum256(b), sha512.Sum512(b))
		for i := range len(hashes) - 5 {
			if part := hashes[i : i+6]; strings.Contains(first, part) && strings.Contains(second, part) {
				t.Errorf("%s is part of a secret's hash, and is in\n%s", part, first)
			}
		}
	}
}
