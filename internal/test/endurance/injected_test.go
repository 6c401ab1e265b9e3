package endurance

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A job is a call, and the calls that prepare for it.
type job struct {
	boxes []string
	tool  string
	args  args
	after []testbed.Write
	// cold leaves the login to the call itself.
	cold bool
}

var (
	onPihole   = []string{pihole}
	onBoth     = []string{pihole, spare}
	onFirewall = []string{opnsense}
)

const someRule = "00000000-0000-4000-8000-000000000103"

var writes = []job{
	{boxes: onPihole, tool: "pihole_block_domain", args: args{"domains": "a.example b.example", "client": "192.0.2.8"}},
	{boxes: onPihole, tool: "pihole_remove_group", args: args{"name": "kids"}},
	{boxes: onPihole, tool: "pihole_set_dns_record", args: args{"hostname": "a.lan", "ip": "192.0.2.1"}, cold: true},
	{boxes: onPihole, tool: "pihole_set_cname_record", args: args{"alias": "files.lan", "target": "nas.lan"}},
	{boxes: onPihole, tool: "pihole_set_blocking", args: args{"enabled": false}},
	{boxes: onPihole, tool: "pihole_add_list", args: args{"url": "http://lists.example/ads.txt"}},
	{boxes: onBoth, tool: "pihole_block_domain", args: args{"domains": "a.example", "instance": "all"}},
	{boxes: onBoth, tool: "pihole_sync", args: args{"source": "main", "target": "spare", "prune": true, "confirm": true}},
	{boxes: onFirewall, tool: "opnsense_toggle_firewall_rule", args: args{"uuid": someRule, "enabled": false}},
	{boxes: onFirewall, tool: "opnsense_set_alias", args: args{"name": "cameras", "content": "192.0.2.1"}},
	{boxes: onFirewall, tool: "opnsense_set_dns_override", args: args{"hostname": "a.home.arpa", "ip": "10.20.1.50"}},
	{boxes: onFirewall, tool: "opnsense_block_device", args: args{"device": "10.20.30.21"},
		after: []testbed.Write{{Tool: "opnsense_block_device", Args: args{"device": "10.20.30.99"}}}},
	{boxes: onFirewall, tool: "opnsense_apply_firewall_changes", args: args{"mode": "apply"},
		after: []testbed.Write{{Tool: "opnsense_toggle_firewall_rule", Args: args{"uuid": someRule, "enabled": false}}}},
}

var reads = []job{
	{boxes: onPihole, tool: "pihole_list_domains", cold: true},
	{boxes: onPihole, tool: "pihole_list_dns_records"},
	{boxes: onPihole, tool: "pihole_explain_domain", args: args{"domain": "old.example", "client": "192.0.2.7"}},
	{boxes: onBoth, tool: "pihole_list_groups"},
	{boxes: onBoth, tool: "pihole_diff", args: args{"source": "main", "target": "spare"}},
	{boxes: onFirewall, tool: "opnsense_search_nat_rules"},
	{boxes: onFirewall, tool: "opnsense_get_alias_contents", args: args{"alias": "cameras"}},
	{boxes: onFirewall, tool: "opnsense_trace_flow", args: args{"source": "10.20.30.21", "destination": "10.20.1.10", "port": 443}},
	{boxes: []string{pihole, opnsense}, tool: "homenet_list_devices"},
}

// prepare returns a rig that is ready for the job, and its server.
func (j job) prepare(t *testing.T) (*rig, testbed.Caller) {
	r := newRig(t, j.boxes...)
	if b := r.boxes[pihole]; b != nil {
		kids := b.pihole.AddGroup("kids", "")
		b.pihole.AddClient("192.0.2.7", "", 0, kids)
		b.pihole.AddDomain("deny", "exact", "old.example", "", kids)
		b.pihole.Configure("dns.hosts", []string{"192.0.2.9 nas.lan"})
	}
	if b := r.boxes[spare]; b != nil {
		b.pihole.AddDomain("allow", "exact", "stray.example", "", 0)
	}
	c := r.open()
	if r.boxes[pihole] != nil && !j.cold {
		c.Text("pihole_list_groups", nil)
	}
	for _, w := range j.after {
		c.OK(w.Tool, w.Args)
	}
	return r, c
}

// A trial is one fault at one request.
type trial struct {
	at    request
	fault fault
}

var reading = regexp.MustCompile(`^GET|/(search|find|list|query)`)

// trials returns every fault for each request that changes something, and for the
// others a seeded choice. Of a poll, only the first rounds count.
func trials(seen []request) (all []trial) {
	random, full := rand.New(rand.NewPCG(1, 0)), os.Getenv("ENDURANCE") == "full"
	slices.SortFunc(seen, func(a, b request) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	for _, at := range seen {
		if at.route == "GET /api/info/ftl" && at.nth > 2 {
			continue
		}
		possible := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return !strings.HasPrefix(at.box, f.only) })
		chosen := random.IntN(len(possible))
		for i, f := range possible {
			if full || (i == chosen || !reading.MatchString(at.route) && !f.costly) && random.IntN(scale) == 0 {
				all = append(all, trial{at, f})
			}
		}
	}
	return all
}

// each runs a job once undisturbed, and then judges it under each trial.
func each(t *testing.T, jobs []job, judge func(j job, clean outcome) func(outcome)) {
	t.Parallel()
	for _, j := range jobs {
		t.Run(j.tool, func(t *testing.T) {
			t.Parallel()
			clean := j.run(t, trial{})
			if !clean.ok {
				t.Fatal(clean.text)
			}
			check := judge(j, clean)
			var g errgroup.Group
			g.SetLimit(8) // more than there are cores, since a trial mostly waits
			for _, tr := range trials(clean.seen) {
				g.Go(func() error {
					t.Run(fmt.Sprintf("%s at %s %s %d", tr.fault.name, tr.at.box, strings.ReplaceAll(tr.at.route, "/", " "), tr.at.nth), func(t *testing.T) {
						if o := j.run(t, tr); o.struck {
							check(o)
						} else {
							t.Skip("the request was not made this time")
						}
					})
					return nil
				})
			}
			_ = g.Wait()
		})
	}
}

type outcome struct {
	*rig
	before     string
	seen       []request
	text       string
	ok, struck bool
}

func (j job) run(t *testing.T, tr trial) outcome {
	r, c := j.prepare(t)
	o := outcome{rig: r, before: r.state()}
	o.seen, o.struck = r.during(tr.at, tr.fault, func() { o.text, o.ok = c.Do(j.tool, j.args) })
	if misleading.MatchString(strings.ReplaceAll(o.text, "has no end", "")) {
		t.Errorf("it blames the wrong thing: %s", o.text)
	}
	return o
}

var (
	// misleading matches what no fault here may be mistaken for.
	misleading = regexp.MustCompile(`is not a Pi-hole|not with the API's JSON|there is no |has no |internal error|has not come back|X-FTL-SID`)
	// doubtful matches an error that owns up to what may be left.
	doubtful = regexp.MustCompile(`takes back whatever is there|takes that back|only some Pi-holes took it|Rolling back failed too`)
	changeID = regexp.MustCompile(`change_id=([\w-]+)`)
	// gap matches a result that names what it lacks.
	gap = regexp.MustCompile(`(?i)unavailable|could not be read|not known whether`)
	// when matches a time, which differs from rig to rig.
	when = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:]+`)
)

func TestAFaultyReadIsRightOrSaysWhatItLacks(t *testing.T) {
	each(t, reads, func(j job, clean outcome) func(outcome) {
		same := func(text string) bool {
			return when.ReplaceAllString(text, "") == when.ReplaceAllString(clean.text, "")
		}
		if gap.MatchString(clean.text) {
			t.Errorf("%s lacks something without a fault: %s", j.tool, clean.text)
		}
		return func(o outcome) {
			if o.ok && !same(o.text) && !gap.MatchString(o.text) {
				o.Fatalf("a false answer:\n%s\nThe true one:\n%s", o.text, clean.text)
			}
			if text := o.open().Text(j.tool, j.args); !same(text) {
				o.Fatalf("afterwards:\n%s\nThe true answer:\n%s", text, clean.text)
			}
		}
	})
}

func TestAFaultyWriteIsMadeOrSaysWhatIsLeft(t *testing.T) {
	each(t, writes, func(j job, clean outcome) func(outcome) {
		goal := clean.state()
		if goal == clean.before {
			t.Errorf("%s changes nothing", j.tool)
		}
		return func(o outcome) {
			id := changeID.FindStringSubmatch(o.text)
			switch {
			case o.ok:
				o.expect(goal, "a false success", o.text)
			case strings.Contains(o.text, "were rolled back and are gone"):
				o.expect(newRig(o.T, j.boxes...).state(), "a false rollback", o.text)
			case !doubtful.MatchString(o.text):
				o.expect(o.before, "an error that hides a change", o.text)
			case id != nil:
				next := o.open()
				// A row that arrives after its group was taken back is not the row that was meant.
				if text, ok := next.Do("homenet_undo_change", args{"change_id": id[1], "confirm": true}); ok || o.delayed == nil || !strings.Contains(text, "changed since") {
					o.expect(o.before, "the undo that it promised left something", o.text+"\n"+text)
				}
				o.expect(goal, "repeating it fell short", next.Text(j.tool, j.args))
			}
		}
	})
}

// These pairs are too rare to leave to chance.
func TestAChangedPasswordIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		job
		route, fault, want string
		nth                int
	}{
		{job{boxes: onPihole, tool: "pihole_list_groups", cold: true}, "GET /api/groups", "password rotated", "ended the session", 1},
		{job{boxes: onPihole, tool: "pihole_restart_ftl"}, "GET /api/info/ftl", "password rotated behind our back", "rejected the password", 2},
	} {
		f := faults[slices.IndexFunc(faults, func(f fault) bool { return f.name == c.fault })]
		o := c.run(t, trial{request{pihole, c.route, c.nth}, f})
		if o.ok || !strings.Contains(o.text, c.want) {
			t.Errorf("%s: %s", c.tool, o.text)
		}
		o.open().Text("pihole_list_groups", nil)
	}
}
