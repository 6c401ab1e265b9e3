//go:build !portable

package wire

import (
	"net"
	"syscall"
)

func quickAck(conn net.Conn) net.Conn {
	raw, err := conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		return conn
	}
	return quickAckConn{conn, raw}
}

type quickAckConn struct {
	net.Conn
	raw syscall.RawConn
}

// Read acknowledges what it read. The option does not last, so it is set every time.
func (c quickAckConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	_ = c.raw.Control(func(fd uintptr) {
		_ = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, syscall.TCP_QUICKACK, 1)
	})
	return n, err
}
