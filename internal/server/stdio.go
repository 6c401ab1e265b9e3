package server

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
)

// MaxMessage is the largest message that is read, in bytes.
const MaxMessage = 8 << 20

// Stdio is a transport for newline-delimited JSON-RPC. The SDK's own ends the
// session at the first malformed line, and drops what is in flight at EOF, so
// that piped input gets no answer.
type Stdio struct {
	In  io.Reader
	Out io.Writer
}

// Connect implements [mcp.Transport].
func (t Stdio) Connect(context.Context) (mcp.Connection, error) {
	c := &stdioConn{out: t.Out, incoming: make(chan jsonrpc.Message), pending: map[jsonrpc.ID]*pendingCall{}}
	c.open, c.end = context.WithCancelCause(context.Background())
	c.input, c.endInput = context.WithCancel(context.Background())
	go c.readAll(bufio.NewReaderSize(t.In, 64<<10))
	return c, nil
}

type stdioConn struct {
	incoming chan jsonrpc.Message // closed after EOF, once every call is answered
	inFlight sync.WaitGroup
	open     context.Context // ends with io.EOF at Close, or with the error of a failed write
	end      context.CancelCauseFunc
	input    context.Context // ends at EOF
	endInput context.CancelFunc

	mu      sync.Mutex // guards what follows
	out     io.Writer
	pending map[jsonrpc.ID]*pendingCall
}

type pendingCall struct {
	batch     *batch // nil for a call that came alone
	cancelled bool
}

// A batch gathers the replies to an array of messages, which the protocol's
// revision of March 2025 allows.
type batch struct {
	waiting int
	replies [][]byte
}

func (c *stdioConn) readAll(in *bufio.Reader) {
	defer close(c.incoming)
	for {
		line, err := readLine(in)
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		switch {
		case errors.Is(err, errTooLong):
			c.reject(nil, line, jsonrpc.CodeInvalidRequest, err.Error())
			continue
		case len(line) == 0:
		case !json.Valid(line):
			c.reject(nil, nil, jsonrpc.CodeParseError, "the line is not JSON")
		default:
			c.accept(line)
		}
		if err != nil {
			c.endInput()
			c.inFlight.Wait()
			return
		}
	}
}

var errTooLong = fmt.Errorf("the message is larger than %d MB", MaxMessage>>20)

// readLine skips the rest of a line that is too long, and returns its start.
func readLine(in *bufio.Reader) (line []byte, err error) {
	for {
		part, err := in.ReadSlice('\n')
		if len(line) <= MaxMessage {
			line = append(line, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if len(line) > MaxMessage {
			return line, errTooLong
		}
		return line, err
	}
}

func (c *stdioConn) accept(line []byte) {
	items, err := batchItems(line)
	if err != nil {
		c.reject(nil, nil, jsonrpc.CodeInvalidRequest, err.Error())
		return
	} else if items == nil {
		c.dispatch(nil, line)
		return
	}
	b := &batch{waiting: 1} // held open until all of it is dispatched
	for _, item := range items {
		c.dispatch(b, item)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	b.waiting--
	c.sendOwn(b, nil)
}

func (c *stdioConn) dispatch(b *batch, data []byte) {
	msg, err := jsonrpc.DecodeMessage(data)
	if req, ok := msg.(*jsonrpc.Request); ok && err == nil {
		err = c.track(b, req)
		if err != nil {
			data = nil // the id belongs to the other call
		}
	} else if err == nil && !gjson.GetBytes(data, "result").Exists() && !gjson.GetBytes(data, "error").Exists() {
		err = errors.New("it has no method")
	}
	if err != nil {
		c.reject(b, data, jsonrpc.CodeInvalidRequest, "not a valid JSON-RPC 2.0 request: "+err.Error())
		return
	}
	select {
	case c.incoming <- msg:
	case <-c.open.Done():
	}
}

func (c *stdioConn) track(b *batch, req *jsonrpc.Request) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case req.Method == "notifications/cancelled":
		if id, err := jsonrpc.MakeID(gjson.GetBytes(req.Params, "requestId").Value()); err == nil && c.pending[id] != nil {
			c.pending[id].cancelled = true
		}
	case !req.IsCall(), req.Method == "subscriptions/listen": // answered only when the connection ends
	case c.pending[req.ID] != nil:
		return errors.New("its id is in use")
	default:
		c.pending[req.ID] = &pendingCall{batch: b}
		c.inFlight.Add(1)
		if b != nil {
			b.waiting++
		}
	}
	return nil
}

// reject answers a message that cannot be handled, under its id if it has one.
func (c *stdioConn) reject(b *batch, message []byte, code int, reason string) {
	id := "null"
	if v := gjson.GetBytes(message, "id"); (v.Type == gjson.Number || v.Type == gjson.String) && gjson.Valid(v.Raw) {
		id = v.Raw
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sendOwn(b, fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%s}}`, id, code, jsontext.AppendString(nil, reason)))
}

// sendOwn is send for a reply that the SDK has no part in. A failure is kept
// for Read, so that it ends the session as a failure of Write does.
func (c *stdioConn) sendOwn(b *batch, data []byte) {
	if err := c.send(b, data); err != nil {
		c.end(err)
	}
}

// send writes a message, or adds it to its batch and writes that once complete.
func (c *stdioConn) send(b *batch, data []byte) error {
	if b != nil {
		if data != nil {
			b.replies = append(b.replies, data)
		}
		if b.waiting > 0 || b.replies == nil {
			return nil
		}
		data = slices.Concat([]byte("["), bytes.Join(b.replies, []byte(",")), []byte("]"))
	}
	if data == nil {
		return nil
	}
	_, err := c.out.Write(append(data, '\n'))
	return err
}

func (c *stdioConn) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case msg, ok := <-c.incoming:
		if ok {
			return msg, nil
		}
	case <-c.open.Done():
		return nil, context.Cause(c.open)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return nil, cmp.Or(context.Cause(c.open), io.EOF)
}

func (c *stdioConn) Write(_ context.Context, msg jsonrpc.Message) error {
	data, err := jsonrpc.EncodeMessage(msg)
	if err != nil {
		return err
	}
	if req, ok := msg.(*jsonrpc.Request); ok && req.IsCall() {
		c.failAtEOF(req.ID)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	reply, ok := msg.(*jsonrpc.Response)
	if !ok || c.pending[reply.ID] == nil {
		return c.send(nil, data)
	}
	call := c.pending[reply.ID]
	delete(c.pending, reply.ID)
	defer c.inFlight.Done()
	if call.batch != nil {
		call.batch.waiting--
	}
	if call.cancelled { // the client has forgotten the id
		data = nil
	}
	return c.send(call.batch, data)
}

// failAtEOF ends the wait for a client's answer once none can come. The SDK drops a second answer to one request.
func (c *stdioConn) failAtEOF(id jsonrpc.ID) {
	c.inFlight.Add(1)
	context.AfterFunc(c.input, func() {
		defer c.inFlight.Done()
		select {
		case c.incoming <- &jsonrpc.Response{ID: id, Error: io.EOF}:
		case <-c.open.Done():
		}
	})
}

func (c *stdioConn) Close() error {
	c.end(io.EOF)
	return nil
}

func (c *stdioConn) SessionID() string { return "" }
