package endurance

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A client is the least that speaks MCP, so that what is measured is the server's.
type client struct {
	call func(message string) (reply string)
	// abandon sends a call, and cancels it once begun is signalled.
	abandon func(id int, message string, begun <-chan struct{})
}

func overStdio(t *testing.T, s *mcp.Server) client {
	conn, end := net.Pipe()
	t.Cleanup(func() { _ = conn.Close() })
	go func() { _ = s.Run(t.Context(), server.Stdio{In: end, Out: end}) }()
	replies := bufio.NewReader(conn)
	send := func(message string) {
		if _, err := io.WriteString(conn, message+"\n"); err != nil {
			t.Fatal(err)
		}
	}
	c := client{
		call: func(message string) string {
			send(message)
			reply, _ := replies.ReadString('\n')
			return reply
		},
		abandon: func(id int, message string, begun <-chan struct{}) {
			send(message)
			<-begun
			send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id))
		},
	}
	c.call(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`)
	send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return c
}

func overHTTP(t *testing.T, s *mcp.Server) client {
	url, via := testbed.Serve(t, server.HTTP{Path: "/"}.Handler(s)), &http.Transport{}
	post := func(ctx context.Context, message string) string {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(message))
		req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Mcp-Protocol-Version": {"2025-06-18"}}
		resp, err := via.RoundTrip(req)
		if err != nil {
			return err.Error()
		}
		defer resp.Body.Close()
		reply, _ := io.ReadAll(resp.Body)
		return string(reply)
	}
	return client{
		call: func(message string) string { return post(t.Context(), message) },
		abandon: func(_ int, message string, begun <-chan struct{}) {
			ctx, cancel := context.WithCancel(t.Context())
			go func() { <-begun; cancel() }()
			post(ctx, message)
		},
	}
}

// A usage is what the process holds. Descriptors are counted where /dev/fd lists them.
type usage struct{ heap, goroutines, descriptors int }

func measure() usage {
	runtime.GC()
	runtime.GC() // the first only moves what is pooled aside
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	open, _ := os.ReadDir("/dev/fd")
	return usage{int(stats.HeapAlloc), runtime.NumGoroutine(), len(open)}
}

// within allows for the connections that are kept, and for the journal's entries.
func (u usage) within(start usage) bool {
	return u.heap < start.heap+200<<10 && u.goroutines < start.goroutines+20 && u.descriptors < start.descriptors+12
}

// It is not parallel, since it measures the whole process.
func TestAHundredThousandCallsLeakNothing(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // the heap is so small that it would be collected all the time
	t.Run("stdio", func(t *testing.T) { leaksNothing(t, overStdio, 90_000/scale) })
	t.Run("http", func(t *testing.T) { leaksNothing(t, overHTTP, 10_000/scale) })
}

func leaksNothing(t *testing.T, connect func(*testing.T, *mcp.Server) client, calls int) {
	r, begun := newRig(t, pihole, opnsense), make(chan struct{})
	sim := r.boxes[pihole].pihole
	r.boxes[pihole].Handler = http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		switch req.URL.Path {
		case "/api/info/messages":
			begun <- struct{}{}
			<-req.Context().Done()
		case "/api/stats/recent_blocked":
			w.WriteHeader(http.StatusBadGateway)
		case "/api/auth/sessions":
			panic(http.ErrAbortHandler)
		default:
			sim.ServeHTTP(w, req)
		}
	})
	_, catalog := testbed.Open(t, r.env)
	c, random, id := connect(t, catalog.MCP(server.Info{})), rand.New(rand.NewPCG(1, 0)), 0

	// A # stands for the call's number, so that nothing can be kept by its text unnoticed.
	mix := []struct {
		in1000                int
		tool, arguments, want string
	}{
		{300, "pihole_list_groups", `{}`, "Default"},
		{30, "opnsense_get_alias_contents", `{"alias":"cameras"}`, "10.20.30"},
		{20, "pihole_block_domain", `{"domains":"d#.example","dry_run":true}`, "dry_run"},
		{1, "pihole_set_dns_record", `{"hostname":"a.lan","ip":"2001:db8::1"}`, "changed"},
		{580, "pihole_list_groups", `{"unknown#":1}`, "unknown argument"},
		{30, "unknown#", `{}`, "unknown tool"},
		{20, "pihole_recent_blocked", `{}`, "HTTP 502"},
		{9, "pihole_sessions", `{}`, "connection broke"},
		{10, "pihole_messages", `{}`, ""},
	}
	run := func(calls int) {
		for range calls {
			id++
			i := 0
			for n := random.IntN(1000); n >= mix[i].in1000; i++ {
				n -= mix[i].in1000
			}
			message := fmt.Sprintf(`{"jsonrpc":"2.0","id":#,"method":"tools/call","params":{"name":%q,"arguments":%s,"_meta":{"progressToken":#}}}`, mix[i].tool, mix[i].arguments)
			message = strings.ReplaceAll(message, "#", fmt.Sprint(id))
			if mix[i].want == "" {
				c.abandon(id, message, begun)
			} else if reply := c.call(message); !strings.Contains(reply, mix[i].want) {
				t.Fatalf("%s: %s", message, reply)
			}
		}
		sim.ResetRequests()
		r.boxes[opnsense].firewall.ResetRequests()
	}

	run(max(calls/20, 500))
	start := measure()
	sim.EndSessions()
	run(calls)
	end := measure()
	for patience := time.Now().Add(10 * time.Second); !end.within(start); end = measure() {
		if time.Sleep(50 * time.Millisecond); time.Now().After(patience) {
			t.Fatalf("from %+v to %+v", start, end)
		}
	}
	t.Logf("from %+v to %+v", start, end)
}
