//go:build !linux || portable

package wire

import "net"

// quickAck is nil: only Linux has TCP_QUICKACK. The portable tag brings this path to Linux, to be measured.
var quickAck func(net.Conn) net.Conn
