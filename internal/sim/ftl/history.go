package ftl

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"time"
)

const (
	slotSeconds = 600
	liveSlots   = 145
)

type slotView struct {
	Timestamp int64 `json:"timestamp"`
	outcomes
}

type clientSlot struct {
	Timestamp int64          `json:"timestamp"`
	Data      map[string]int `json:"data"`
}

type clientHistory[T any] struct {
	History []clientSlot `json:"history"`
	Clients T            `json:"clients"`
}

func slotOf(t time.Time) int64 { return t.Unix() / slotSeconds * slotSeconds }

func bySlot(queries []*query) map[int64][]*query {
	slots := map[int64][]*query{}
	for _, q := range queries {
		slot := slotOf(q.time)
		slots[slot] = append(slots[slot], q)
	}
	return slots
}

// eachLiveSlot reports on every slot of the last day, stamped at its middle.
// After a flush the slots start at the flush, and so run into the future.
func eachLiveSlot[T any](s *Server, report func(timestamp int64, queries []*query) T) []T {
	slots := bySlot(s.recent())
	first := max(slotOf(s.now.Add(-memorySpan)), slotOf(s.queries.flushed))
	views := make([]T, liveSlots)
	for i := range views {
		slot := first + int64(i)*slotSeconds
		views[i] = report(slot+slotSeconds/2, slots[slot])
	}
	return views
}

func (s *Server) history(*call) *reply {
	return okAs("history", eachLiveSlot(s, func(timestamp int64, queries []*query) slotView {
		return slotView{timestamp, outcomesOf(queries)}
	}))
}

// clientHistory counts "others" as one of its N series, even if N is enough for
// all clients. The last of them then goes without a name.
func (s *Server) clientHistory(c *call) *reply {
	if s.hides(hideClients) {
		return ok(clientHistory[[]string]{[]clientSlot{}, []string{}})
	}
	recent := s.recent()
	addresses := tallyBy(recent, addressOf)
	n := c.unsigned("N", s.config.integer("webserver.api.maxClients"))
	if n == 0 || n > len(addresses.keys) {
		n = len(addresses.keys)
	}
	named := keepFirst(addresses.ranked(), max(n-1, 0))

	type series struct {
		Name  nullable `json:"name"`
		Total int      `json:"total"`
	}
	clients, others := map[string]series{}, len(recent)
	for _, ip := range named {
		clients[ip] = series{nullable(s.nameOf(ip)), addresses.counts[ip]}
		others -= addresses.counts[ip]
	}
	if n < len(addresses.keys) {
		clients["others"] = series{"other clients", others}
	}
	return ok(clientHistory[map[string]series]{eachLiveSlot(s, func(timestamp int64, queries []*query) clientSlot {
		counts := tallyBy(queries, addressOf).counts
		data := map[string]int{"others": len(queries)}
		for _, ip := range named {
			data[ip] = counts[ip]
			data["others"] -= counts[ip]
		}
		return clientSlot{timestamp, data}
	}), clients})
}

// storedHistory leaves out empty slots and stamps the rest at their start.
func (s *Server) storedHistory(c *call) *reply {
	w, refusal := s.window(c, math.Inf(-1))
	if refusal != nil {
		return refusal
	}
	slots := bySlot(w.queries)
	return okAs("history", each(slices.Sorted(maps.Keys(slots)), func(slot int64) slotView {
		return slotView{slot, outcomesOf(slots[slot])}
	}))
}

// storedClientHistory keys its data by row ids that it does not explain, and
// has 1 for every count.
func storedClientHistory(w window) *reply {
	ids := map[client]string{}
	for i, c := range tallyBy(w.disk, clientOf).keys {
		ids[c] = strconv.Itoa(i + 1)
	}
	clients := map[string]map[string]string{}
	for _, c := range slices.Backward(tallyBy(w.queries, clientOf).keys) {
		clients[c.IP] = map[string]string{"name": c.Name}
	}
	slots := bySlot(w.queries)
	history := each(slices.Sorted(maps.Keys(slots)), func(slot int64) clientSlot {
		data := map[string]int{}
		for _, q := range slots[slot] {
			if w.mended {
				data[q.client.IP]++
			} else {
				data[ids[q.client]] = 1
			}
		}
		return clientSlot{slot, data}
	})
	slices.Reverse(history)
	return ok(clientHistory[map[string]map[string]string]{history, clients})
}
