package endurance

import (
	"fmt"
	"os/exec"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestSixtyFourCallsMakeOneLogin(t *testing.T) {
	t.Parallel()
	for name, transport := range testbed.Transports {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, pihole)
			b := r.boxes[pihole]
			_, catalog := testbed.Open(t, r.env)
			c, _ := testbed.Connect(t, transport(t, catalog), nil)
			for i, before := range []func(){
				func() {},
				b.pihole.EndSessions,
				func() { r.savePassword(b, rotated); b.pihole.SetPassword(rotated) },
			} {
				before()
				var wg sync.WaitGroup
				for range 64 {
					wg.Go(func() {
						if text, ok := c.Do("pihole_system_info", nil); !ok || gap.MatchString(text) {
							t.Error(text)
						}
					})
				}
				if wg.Wait(); b.pihole.Logins() != i+1 || b.pihole.Sessions() != 1 {
					t.Fatalf("after round %d there were %d logins, and there are %d sessions", i+1, b.pihole.Logins(), b.pihole.Sessions())
				}
			}
		})
	}
}

// Each write replaces a whole array, and each CNAME restarts FTL under the others.
func TestFourProcessesLoseNoItemOfAnArray(t *testing.T) {
	t.Parallel()
	const processes, rounds = 4, 3
	r, binary := newRig(t, pihole), testbed.Build(t)
	var (
		wg    sync.WaitGroup
		start = make(chan struct{})
	)
	for p := range processes {
		cmd := exec.Command(binary)
		cmd.Env = testbed.Environ(r.env)
		c, _ := testbed.Connect(t, &mcp.CommandTransport{Command: cmd}, nil)
		wg.Go(func() {
			<-start
			for i := range rounds {
				n := p*rounds + i + 10
				name, ip := fmt.Sprintf("h%d.lan", n), fmt.Sprintf("10.20.1.1%d", n)
				for _, w := range []testbed.Write{
					{Tool: "pihole_set_dns_record", Args: args{"hostname": name, "ip": ip}},
					{Tool: "pihole_set_cname_record", Args: args{"alias": "www." + name, "target": name}},
					{Tool: "pihole_set_dhcp_reservation", Args: args{"mac": fmt.Sprintf("00:00:5e:00:53:%d", n), "ip": ip}},
				} {
					if text, ok := c.Do(w.Tool, w.Args); !ok {
						t.Errorf("%v: %s", w, text)
					}
				}
			}
		})
	}
	close(start)
	wg.Wait()

	c := r.open()
	for name, want := range map[string]int64{
		"pihole_list_dns_records": 1, "pihole_list_cname_records": 1, "pihole_list_dhcp_reservations": 1, "homenet_list_changes": 3,
	} {
		if got := c.Page(name, nil).Get("total").Int(); got != want*processes*rounds {
			t.Errorf("%s has %d rows, want %d", name, got, want*processes*rounds)
		}
	}
	if logins := r.boxes[pihole].pihole.Logins(); logins != 1 {
		t.Errorf("%d logins", logins)
	}
}
