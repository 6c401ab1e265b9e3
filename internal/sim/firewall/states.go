package firewall

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A State is an entry in pf's state table. A routed connection has one for each direction.
type State struct {
	Proto     string // "" means tcp
	Direction string // "" means in
	Status    string // "" means ESTABLISHED:ESTABLISHED

	Source, Destination netip.AddrPort
	NAT                 netip.AddrPort // the end before translation; zero without one

	RuleID, Description string // of the rule that passed it
	RuleNumber          int
	Age, Expires        int // in seconds
	Packets, Bytes      [2]int
}

// A state is a State that pf has given an id.
type state struct {
	State
	id   string
	text string // what a search for words sees
}

// AddState adds an entry to pf's state table.
func (s *Server) AddState(st State) {
	defer s.lock()()
	s.pf.addState(st)
}

// PlaceClient lists each later connection to the API as a state from source to
// gui, as if NAT that keeps the source port lay between the client and the firewall.
func (s *Server) PlaceClient(source netip.Addr, gui netip.AddrPort) {
	defer s.lock()()
	s.pf.kill(func(st state) bool { return st.Description == clientState })
	s.client = State{Source: netip.AddrPortFrom(source, 0), Destination: gui, Description: clientState}
}

const clientState = "API client"

func (s *Server) trackClient(c *web.Call) {
	peer, err := netip.ParseAddrPort(c.HTTP.RemoteAddr)
	if err != nil || !s.client.Source.IsValid() {
		return
	}
	seen := s.client
	seen.Source = netip.AddrPortFrom(seen.Source.Addr(), peer.Port())
	if !slices.ContainsFunc(s.pf.states, func(st state) bool { return st.Source == seen.Source }) {
		s.pf.addState(seen)
	}
}

func (pf *packetFilter) addState(given State) {
	given.Proto = cmp.Or(given.Proto, "tcp")
	given.Direction = cmp.Or(given.Direction, "in")
	given.Status = cmp.Or(given.Status, "ESTABLISHED:ESTABLISHED")
	st := state{State: given, id: fmt.Sprintf("6a3f0e67%08x/5b1c9e02", pf.lastState)}
	st.text = strings.Join(slice.Each(st.row(), func(m php.Member) string { return php.ScalarText(m.Value) }), " ")
	pf.states = append(pf.states, st)
	pf.lastState++
}

func (st state) row() php.Object {
	family := "ipv4"
	if st.Source.Addr().Is6() {
		family = "ipv6"
	}
	var natAddress, natPort any // null without translation
	if st.NAT.IsValid() {
		natAddress, natPort = st.NAT.Addr().String(), portOf(st.NAT)
	}
	return php.Object{
		{"label", st.RuleID}, {"descr", st.Description}, {"nat_addr", natAddress}, {"nat_port", natPort}, {"gateway", nil},
		{"iface", "all"}, {"proto", st.Proto}, {"ipproto", family}, {"flags", php.Object{}}, {"direction", st.Direction},
		{"dst_addr", st.Destination.Addr().String()}, {"dst_port", portOf(st.Destination)},
		{"src_addr", st.Source.Addr().String()}, {"src_port", portOf(st.Source)},
		{"state", st.Status}, {"age", clockTime(st.Age)}, {"expires", clockTime(st.Expires)},
		{"pkts", st.Packets}, {"bytes", st.Bytes}, {"rule", strconv.Itoa(st.RuleNumber)}, {"id", st.id}, {"interface", "all"},
	}
}

func portOf(end netip.AddrPort) string { return strconv.Itoa(int(end.Port())) }

func clockTime(seconds int) string {
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// stateFilter matches the states of a rule that hold every word of a phrase. Before
// 26.1.3 a phrase loses its slashes and colons, and finds nothing unless it has an address.
func (s *Server) stateFilter(ruleID, phrase string) func(state) bool {
	if !s.since(R261) {
		phrase = syntax.KeepChars(phrase, queryChars)
		if words := strings.Fields(phrase); len(words) > 0 && !slices.ContainsFunc(words, syntax.IsAddress) {
			return func(state) bool { return false }
		}
	}
	tests := slice.Each(strings.Fields(phrase), stateTest)
	return func(st state) bool {
		return strings.Contains(st.RuleID, ruleID) && slice.Every(tests, func(test func(*state) bool) bool { return test(&st) })
	}
}

// stateTest looks for an address, a network or an IPv4 address with a port at any
// end of a state, and for any other word anywhere in its text.
func stateTest(word string) func(*state) bool {
	atAnEnd := func(matches func(netip.AddrPort) bool) func(*state) bool {
		return func(st *state) bool { return matches(st.Source) || matches(st.Destination) || matches(st.NAT) }
	}
	if network, ok := syntax.ParseNetwork(word); ok {
		return atAnEnd(func(end netip.AddrPort) bool { return network.Contains(end.Addr()) })
	}
	if wanted, err := netip.ParseAddrPort(word); err == nil && wanted.Addr().Is4() {
		return atAnEnd(func(end netip.AddrPort) bool { return end == wanted })
	}
	return func(st *state) bool { return strings.Contains(st.text, word) }
}

func (s *Server) queryStates(c *web.Call) web.Reply {
	g := web.RecordSet(c)
	states := slice.Where(s.pf.states, s.stateFilter(c.Posted("ruleid").String(), c.Posted("searchPhrase").String()))
	row := state.row
	if s.since(R26710) {
		row = func(st state) php.Object { return st.row().Without("rule") }
	}
	if g.SortBy == "" { // most rows need not be built
		return web.Answer(web.GridReply(slice.Each(web.PageOf(g, states), row), len(states), g.Current))
	}
	g.Clauses = nil
	return web.Answer(g.Of(slice.Each(states, row)))
}

// killStates first drops characters from its filters. A network or an IPv6 address
// becomes a word that matches nothing, or one that matches everything, and a uuid
// loses its hyphens.
func (s *Server) killStates(c *web.Call) web.Reply {
	filter, ruleID := php.String(c.Posted("filter")), php.String(c.Posted("ruleid"))
	if filter == "" && ruleID == "" {
		return web.Result("failed")
	}
	dropped := s.pf.kill(s.stateFilter(syntax.KeepChars(ruleID, syntax.LowerHex), syntax.KeepChars(filter, queryChars)))
	return web.Result("ok", php.Member{"dropped_states", dropped})
}

// queryChars are those that the controller leaves in a filter.
const queryChars = syntax.NameChars + " ,*-.#"

// deleteState passes on what pfctl prints.
func (s *Server) deleteState(c *web.Call) web.Reply {
	id := c.Param(0) + "/" + c.Param(1)
	return web.Result(fmt.Sprintf("killed %d states\n\n", s.pf.kill(func(st state) bool { return st.id == id })))
}

func (pf *packetFilter) kill(matches func(state) bool) (dropped int) {
	before := len(pf.states)
	pf.states = slices.DeleteFunc(pf.states, matches)
	return before - len(pf.states)
}

func (s *Server) stateCount(*web.Call) web.Reply {
	limit := s.documents["pf_memory"].Text("memory", "states")
	return web.Answer(php.Object{{"current", strconv.Itoa(len(s.pf.states))}, {"limit", limit}})
}
