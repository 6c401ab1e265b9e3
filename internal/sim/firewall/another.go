package firewall

import (
	"strings"

	"github.com/tidwall/gjson"
)

// BecomeAnother gives the firewall a host name and MACs that the recorded one does not have.
func (s *Server) BecomeAnother() {
	defer s.lock()()
	s.documents["system_information"] = s.documents["system_information"].with("name", "other.home.arpa")
	counters := string(appendJSON(nil, s.documents["interface_statistics"]))
	s.documents["interface_statistics"] = parseObject(gjson.Parse(strings.ReplaceAll(counters, "00:00:5e:00:53:0", "00:00:5e:00:53:f")))
}
