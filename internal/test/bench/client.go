package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"

	"github.com/tidwall/gjson"
)

// A client is the least that speaks MCP, so that its own time hardly counts.
type client struct {
	cmd      *exec.Cmd
	exchange func(message []byte, wantReply bool) ([]byte, error)
	stop     func()
	lastID   int
}

// overStdio starts a server and shakes hands with it.
func overStdio(cmd *exec.Cmd) *client {
	in, out := must(cmd.StdinPipe()), bufio.NewReaderSize(must(cmd.StdoutPipe()), 1<<20)
	check(cmd.Start())
	c := &client{cmd: cmd, stop: func() { _ = in.Close() }}
	c.exchange = func(message []byte, wantReply bool) (line []byte, err error) {
		_, err = in.Write(append(message, '\n'))
		for err == nil && wantReply && !gjson.GetBytes(line, "id").Exists() {
			line, err = out.ReadBytes('\n')
		}
		return line, err
	}
	return c.handshake()
}

// overHTTP is overStdio for a server that the command makes listen on a port.
func overHTTP(token string, command func(port string) *exec.Cmd) *client {
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().(*net.TCPAddr)
	check(free.Close())
	cmd := command(strconv.Itoa(address.Port))
	check(cmd.Start())
	for start := time.Now(); time.Since(start) < 10*time.Second; time.Sleep(5 * time.Millisecond) {
		if conn, err := net.DialTCP("tcp", nil, address); err == nil {
			check(conn.Close())
			break
		}
	}

	via, header := &http.Transport{}, http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	c := &client{cmd: cmd, stop: func() {
		via.CloseIdleConnections()
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill() // Windows has no other way
		}
	}}
	c.exchange = func(message []byte, _ bool) ([]byte, error) {
		body, replied, err := send(via, http.MethodPost, "http://"+address.String()+"/mcp", header, message)
		if id := replied.Get("Mcp-Session-Id"); id != "" {
			header.Set("Mcp-Session-Id", id)
		}
		return body, err
	}
	return c.handshake()
}

func send(via http.RoundTripper, method, url string, header http.Header, body []byte) ([]byte, http.Header, error) {
	req := must(http.NewRequest(method, url, bytes.NewReader(body)))
	req.Header = header
	resp, err := via.RoundTrip(req)
	if err != nil {
		return nil, nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, nil, fmt.Errorf("%s %s: %s", method, url, resp.Status)
	}
	data, err := io.ReadAll(resp.Body)
	return data, resp.Header, err
}

func (c *client) handshake() *client {
	c.request("initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}`)
	must(c.exchange([]byte(`{"jsonrpc":"2.0","method":"notifications/initialized"}`), false))
	return c
}

// request returns the result of a request.
func (c *client) request(method, params string) gjson.Result {
	c.lastID++
	reply := must(c.exchange(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.lastID, method, params), true))
	result := gjson.GetBytes(reply, "result")
	if !result.Exists() {
		check(fmt.Errorf("%s: %.300s", method, reply))
	}
	return result
}

// call returns the result of a tool. A failure is no timing, so it ends the run.
func (c *client) call(name, arguments string) gjson.Result {
	result := c.request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments))
	if result.Get("isError").Bool() {
		check(errors.New(name + ": " + result.Get("content.0.text").Str))
	}
	return result
}

// memory returns a line of the process's status in bytes, or zero where there is no /proc.
func (c *client) memory(field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	if m := regexp.MustCompile(field + `:\s+(\d+) kB`).FindSubmatch(status); m != nil {
		return 1024 * must(strconv.ParseFloat(string(m[1]), 64))
	}
	return 0
}

func (c *client) close() {
	c.stop()
	_ = c.cmd.Wait() // a server may exit with the signal's status
}
