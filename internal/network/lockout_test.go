//go:build netns

package network_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// These tests filter real packets, so `make test-lockout` gives them a network
// namespace of their own. It is the firewall, and the client gets another.

func sh(t *testing.T, script string) {
	if out, err := exec.Command("sh", "-ec", script).CombinedOutput(); err != nil {
		t.Errorf("%s: %v: %s", script, err, out)
	}
}

func TestAnUnforeseenLockOutHealsItself(t *testing.T) {
	if links, _ := net.Interfaces(); slices.ContainsFunc(links, func(l net.Interface) bool { return l.Flags&net.FlagUp != 0 }) {
		t.Fatal("this is not a fresh network namespace. Run make test-lockout")
	}
	holder := exec.CommandContext(t.Context(), "sleep", "600")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	testbed.Must(t, holder.Start())
	pid, binary := strconv.Itoa(holder.Process.Pid), testbed.Build(t)
	sh(t, `ip link add fw type veth peer name client netns `+pid+`; ip addr add 10.20.1.1/24 dev fw; ip link set fw up
		nsenter -t `+pid+` -n sh -ec 'ip addr add 10.20.1.101/24 dev client; ip link set client up'
		nft 'add table inet pf; add chain inet pf in { type filter hook input priority 0; }'`)

	// A rule that the evaluator rightly finds harmless shuts out every new connection.
	const marker = "looks harmless"
	sim, victim := testbed.NewFirewall(t, firewall.R267), make(chan *os.Process, 1)
	srv := testbed.WebServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if sim.ServeHTTP(w, r); !strings.Contains(r.URL.Path, "/filter/apply") {
			return
		}
		if sh(t, "nft flush chain inet pf in"); strings.Contains(sim.Snapshot(), marker) {
			sh(t, "nft add rule inet pf in tcp flags syn drop")
			select {
			case p := <-victim:
				_ = p.Kill()
			default:
			}
		}
	}))
	listener, err := net.Listen("tcp", "10.20.1.1:80")
	testbed.Must(t, err)
	go func() { _ = srv.Serve(listener) }()
	t.Cleanup(func() { _ = srv.Close() })

	env := testbed.Environ(config.Env{
		"OPNSENSE_URL": "http://10.20.1.1", "OPNSENSE_API_KEY": testbed.Key, "OPNSENSE_API_SECRET": testbed.Secret,
		"OPNSENSE_ALLOW_WRITE": "true", "OPNSENSE_TIMEOUT": "3", "HOMENET_STATE_DIR": t.TempDir(),
	})
	client := func(arguments ...string) *exec.Cmd {
		cmd := exec.Command("nsenter", append([]string{"-t", pid, "-n", binary, "call"}, arguments...)...)
		cmd.Env = env
		return cmd
	}
	reachable := func() bool { return client("opnsense_get_gateways").Run() == nil }
	before := sim.Snapshot()
	stage := func() {
		for port := range 8 { // more than one connection could take back
			rule := client("opnsense_set_firewall_rule", "action=block", "interface=iot", "protocol=tcp", fmt.Sprint("destination_port=", 7000+port), "description="+marker)
			if out, err := rule.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
		}
	}
	healed := func() bool { return sim.Snapshot() == before && !sim.Staged() && reachable() }

	stage()
	if out, _ := client(apply, "mode=apply").CombinedOutput(); !strings.Contains(string(out), "the firewall answers again") || !healed() {
		t.Fatalf("with the client alive: %s", out)
	}

	stage()
	cmd := client(apply, "mode=apply")
	testbed.Must(t, cmd.Start())
	if victim <- cmd.Process; cmd.Wait() == nil || reachable() {
		t.Fatal("the client was not killed and locked out")
	}
	time.Sleep(50 * time.Second)
	eventually(t, "healed by the keeper alone", healed)
}
