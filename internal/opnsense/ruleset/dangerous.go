package ruleset

import (
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A DangerousService is one that should not face the internet.
type DangerousService struct {
	Name     string
	TCP, udp []uint16
}

// DangerousServices are those that the audit and the write guard look for.
var DangerousServices = []DangerousService{
	{"SSH", []uint16{22}, nil},
	{"Telnet", []uint16{23}, nil},
	{"Remote Desktop", []uint16{3389}, []uint16{3389}},
	{"VNC", []uint16{5900, 5901}, nil},
	{"file sharing", []uint16{21, 139, 445, 548, 2049}, []uint16{137, 138, 2049}},
	{"DNS", []uint16{53}, []uint16{53}},
}

// Includes reports whether the flows of a change reach the service on one of these ports.
func (s DangerousService) Includes(c flow.Change, ports flow.Ports) bool {
	return c.Carries("tcp") && slices.ContainsFunc(s.TCP, ports.Contains) || c.Carries("udp") && slices.ContainsFunc(s.udp, ports.Contains)
}

// ManagementPorts returns those of the web interface and SSH. The API has no
// such setting, but the rules that the firewall generates for them name them.
func (s *Saved) ManagementPorts() (ports []uint16) {
	for _, r := range s.Rules {
		if isAntiLockout(r) || r.Origin == pf.OriginAutomatic && r.Source.Net == "sshlockout" {
			port, _ := strconv.ParseUint(r.Destination.Port, 10, 16)
			ports = slice.AppendNew(ports, uint16(port))
		}
	}
	if ports == nil {
		return []uint16{22, 80, 443}
	}
	return ports
}
