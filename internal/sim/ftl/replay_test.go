package ftl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
)

// skips are the recorded exchanges that the simulator answers differently. They
// are still sent, and one that has come to match fails the test.
var skips = []string{
	"errors:19", "errors:20", "errors:21", "errors:22", // the documentation pages are not simulated
	"stats:31", "stats:32", "privacy:30", "network:11", // /padd is not simulated
	"network:6", "network:7", "network:8", "network:9", "network:10", // routes and interfaces are not simulated
	"teleporter:3", "teleporter:4", "teleporter:5", "teleporter:6", // importing a backup is not simulated
	"queries:49",                                                       // the undocumented sort order of /queries is not simulated
	"privacy:3",                                                        // a query shows in the log at once, where FTL takes up to a second
	"actions:22", "actions:24", "actions:25", "actions:26", "lists:21", // counts queries that FTL and gravity made on their own and that were not recorded
}

type exchange struct {
	Note    string
	Before  events
	Request struct {
		Method, Path string
		Headers      map[string]string
		Body         json.RawMessage
	}
	Response recordedReply
}

type recordedReply struct {
	Status      int
	ContentType string `json:"content_type"`
	Headers     map[string]string
	Body        json.RawMessage
}

// events are what happened between two exchanges.
type events struct {
	FileEdit    string   `json:"file_edit"`
	DHCPClients []string `json:"dhcp_clients"`
	Restart     bool     `json:"wait_for_restart"`
	Seconds     float64  `json:"wait_seconds"`
	Concurrent  string
	DNS         []struct {
		Client, Domain, Type, Rcode string
		Answers                     []string
	}
}

func TestReplay(t *testing.T) {
	files, err := filepath.Glob("testdata/exchanges/*.jsonl")
	if err != nil || len(files) != 26 {
		t.Fatalf("found %d scenarios (%v), want 26", len(files), err)
	}
	for _, file := range files {
		scenario := strings.TrimSuffix(filepath.Base(file), ".jsonl")
		t.Run(scenario, func(t *testing.T) {
			r := replay{lab: newLab(t, scenario)}
			for i, line := range slices.Collect(bytes.Lines(readFile(t, file))) {
				id := fmt.Sprintf("%s:%d", scenario, i+1)
				err := r.step(line)
				if skipped := slices.Contains(skips, id); skipped && err == nil {
					t.Errorf("%s matches, so it need not be skipped", id)
				} else if !skipped && err != nil {
					t.Errorf("%s: %v", id, err)
				}
			}
		})
	}
}

type replay struct {
	*lab
	restarts int
	bindings []string // pairs of a recorded secret and the one that stands for it now
}

func (r *replay) step(line []byte) error {
	e := r.read(line)
	eventErr := r.happen(e.Before)
	got := r.send(e)
	r.bind(e.Response.Body, got.body)
	if err := errors.Join(eventErr, compareReply(r.read(line).Response, got)); err != nil {
		return fmt.Errorf("%s %s (%s): %w", e.Request.Method, e.Request.Path, e.Note, err)
	}
	return nil
}

// read decodes a line, with today's secrets in place of the recorded ones.
func (r *replay) read(line []byte) (e exchange) {
	for pair := range slices.Chunk(r.bindings, 2) {
		line = bytes.ReplaceAll(line, []byte(pair[0]), []byte(pair[1]))
	}
	r.check(json.Unmarshal(line, &e))
	return e
}

// bind notes the secrets of a reply, which come back in later requests.
func (r *replay) bind(recorded, actual []byte) {
	for _, path := range []string{"session.sid", "session.csrf", "app.password", "app.hash"} {
		if from, to := gjson.GetBytes(recorded, path).Str, gjson.GetBytes(actual, path).Str; from != to && from != "" && to != "" {
			r.bindings = append(r.bindings, from, to, url.QueryEscape(from), url.QueryEscape(to))
		}
	}
}

// happen plays the events, and checks that FTL restarted exactly if it had done
// so in the recording and that DNS answers are as they were.
func (r *replay) happen(e events) error {
	var errs []error
	r.Wait()
	if restarted := r.Restarts() > r.restarts; restarted != e.Restart {
		errs = append(errs, fmt.Errorf("restarted beforehand = %t, want %t", restarted, e.Restart))
	}
	r.restarts = r.Restarts()

	if e.FileEdit != "" {
		r.Configure(settings.KeyReadOnly, true)
	}
	if len(e.DHCPClients) > 0 {
		r.AddLease(Lease{MAC: e.DHCPClients[0], IP: "192.168.77.50", Name: "phone"})
		r.AddLease(Lease{MAC: e.DHCPClients[1], IP: "192.168.77.123"})
	}
	r.clock.advance(seconds(e.Seconds))
	if strings.HasPrefix(e.Concurrent, "three wrong-password logins") {
		r.clock.advance(seconds(1))
		for range 3 {
			request(r.Server, "POST", "/api/auth", `{"password":"wrong"}`)
		}
	}
	for _, q := range e.DNS {
		_, met := r.queries.Clients[q.Client]
		got := r.Lookup(q.Client, q.Domain, q.Type)
		if want := describeRecorded(q.Rcode, q.Answers); describeAnswer(got) != want {
			errs = append(errs, fmt.Errorf("Lookup(%s, %s) = %+v, want %s", q.Client, q.Domain, got, want))
		}
		if !met && r.nameOf(q.Client) == "" { // FTL then tries to learn the client's name
			octets := strings.Split(q.Client, ".")
			slices.Reverse(octets)
			r.Lookup("127.0.0.1", strings.Join(octets, ".")+".in-addr.arpa", "PTR")
		}
	}
	return errors.Join(errs...)
}

func describeRecorded(rcode string, answers []string) string {
	if len(answers) == 0 {
		return rcode
	}
	return describeAnswer(Answer{Reply: querylog.ReplyIP, IP: answers[len(answers)-1]})
}

func describeAnswer(a Answer) string {
	switch {
	case a == Answer{}:
		return "TIMEOUT"
	case strings.HasPrefix(a.IP, "203.0.113."):
		return "an address from upstream"
	case a.IP != "":
		return a.IP
	}
	return a.Reply
}

// send writes the request by hand, since net/http would tidy its target.
func (r *replay) send(e exchange) actualReply {
	body := gjson.ParseBytes(e.Request.Body).String() // a string is raw text, and null is none
	var req bytes.Buffer
	fmt.Fprintf(&req, "%s %s HTTP/1.1\r\n", e.Request.Method, e.Request.Path)
	req.WriteString("Host: 127.0.0.1\r\nAccept-Encoding: identity\r\nUser-Agent: contract-recorder\r\n")
	for name, value := range e.Request.Headers {
		fmt.Fprintf(&req, "%s: %s\r\n", name, value)
	}
	if body != "" {
		fmt.Fprintf(&req, "Content-Length: %d\r\n", len(body))
	}
	req.WriteString("\r\n" + body)

	conn, err := new(net.Dialer).DialContext(r.t.Context(), "tcp", r.addr)
	r.check(err)
	defer conn.Close()
	_, err = req.WriteTo(conn)
	r.check(err)
	resp, err := http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: e.Request.Method})
	r.check(err)
	defer resp.Body.Close()
	got, err := io.ReadAll(resp.Body)
	r.check(err)
	if len(resp.TransferEncoding) > 0 {
		resp.Header["Transfer-Encoding"] = resp.TransferEncoding
	}
	return actualReply{resp.StatusCode, resp.Header, got}
}

func (r *replay) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
