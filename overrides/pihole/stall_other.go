//go:build !linux

package pihole

import "net"

// quickAck is nil: only Linux has TCP_QUICKACK.
var quickAck func(net.Conn) net.Conn
