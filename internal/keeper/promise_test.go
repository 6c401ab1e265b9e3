package keeper_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A subject is a name that one client asks for.
type subject struct{ client, name string }

// timed returns the arguments of a block. Without a client it is for everyone.
func timed(s subject, duration string) args {
	a := args{"domains": s.name, "duration": duration}
	if s.client != "" {
		a["client"] = s.client
	}
	return a
}

// A life is a random week in a house, with what the results have promised so far.
type life struct {
	*house
	rand *rand.Rand
	// until has the end of each block and allow, and of the pause under the zero subject.
	until      map[subject]time.Time
	kids       string // the name that the laptop's group has now
	endGravity func() // of the run that is under way
}

var (
	forGood = time.Now().AddDate(100, 0, 0)
	casino  = subject{laptop, "casino.example"} // which the owner blocks for everyone
	blocks  = []subject{{"", "a.example"}, {"", "b.example"}, {tablet, "c.example"}, {tablet, "d.example"}, {laptop, "e.example"}}
)

func TestTheBoxEndsUpAsTheResultsPromised(t *testing.T) {
	t.Parallel()
	cases := map[string]func(*testing.T){}
	for seed := range uint64(12) {
		cases[fmt.Sprint(seed)] = func(t *testing.T) { live(t, seed) }
	}
	together(t, cases)
}

func live(t *testing.T, seed uint64) {
	l := &life{house: withPihole(t), rand: rand.New(rand.NewPCG(seed, 0)), until: map[subject]time.Time{}, kids: "Kids"}
	l.pihole.AddClient(laptop, "", 0, l.pihole.AddGroup(l.kids, ""))
	l.pihole.AddDomain("deny", "exact", casino.name, "", 0)
	for range 40 {
		testbed.Pick(l.rand, l.block, l.block, l.block, l.allow, l.pause, l.ownerActs, l.gravity, l.gravity, l.restartFTL, l.restart, l.wait, l.wait)()
		l.sleep(2 * time.Second)
	}
	l.finishGravity()
	l.keep(7 * 24 * time.Hour)
	l.check()
	if rows := l.rows(); strings.Contains(rows, tablet) || strings.Contains(rows, "Only") {
		t.Errorf("a device's group or row is left:\n%s", rows)
	}
}

// write makes a timed change, one time in four on a failing disk, and notes the end that it promises.
func (l *life) write(s subject, tool string, a args) {
	a["duration"] = testbed.Pick(l.rand, "3m", "7m", "47m")
	repair := func() int64 { return 0 }
	if l.rand.IntN(4) == 0 {
		repair = l.breakDisk(1+l.rand.Int64N(30), true)
	}
	text, ok := l.Do(tool, a)
	faulty := repair() > 0
	l.Log(tool, a, text)
	if !ok && !faulty {
		l.Fatal("it failed on a sound disk")
	}
	if !ok { // what it left is settled, and then it is repeated
		l.keep(time.Second)
		text = l.Text(tool, a)
	}
	if l.until[s] != forGood || strings.Contains(text, "It ends at") {
		d, err := time.ParseDuration(fmt.Sprint(a["duration"]))
		if err != nil || !strings.Contains(text, "It ends at") {
			l.Fatal("it promised no end: ", text, err)
		}
		l.until[s] = l.now().Add(d)
	}
}

func (l *life) block() {
	s := testbed.Pick(l.rand, blocks...)
	l.write(s, block, timed(s, ""))
}

func (l *life) allow() { l.write(casino, allow, args{"domains": casino.name, "groups": l.kids}) }

func (l *life) pause() { l.write(subject{}, pause, args{"enabled": false}) }

// ownerActs waits for gravity to end, since no one has promised to keep the owner's edits.
func (l *life) ownerActs() {
	l.finishGravity()
	l.keep(0)
	s := testbed.Pick(l.rand, blocks[:2]...)
	if l.rand.IntN(2) == 0 {
		l.Log("the owner renames", l.kids)
		l.renameGroup(l.kids, l.kids+"s")
		l.kids += "s"
		return
	}
	l.Log("the owner removes", s.name)
	l.owner.Do(remove, args{"domains": s.name})
	delete(l.until, s)
	if l.rand.IntN(2) == 0 {
		l.Log("and blocks it again")
		l.owner.OK(block, args{"domains": s.name})
		l.until[s] = forGood
	}
	l.keep(time.Second)
}

func (l *life) gravity() {
	if l.endGravity != nil {
		l.finishGravity()
		return
	}
	l.Log("gravity begins")
	l.endGravity = l.beginGravity()
}

func (l *life) finishGravity() {
	if l.endGravity != nil {
		l.Log("gravity ends")
		l.endGravity()
		l.endGravity = nil
		l.keep(testbed.Pick(l.rand, time.Second, time.Hour)) // an hour if its keeper was killed
		l.check()
	}
}

func (l *life) wait() {
	d := testbed.Pick(l.rand, time.Minute, 4*time.Minute)
	l.Log("the machine sleeps for", d)
	l.keep(d)
	l.check()
	if d > time.Minute {
		l.finishGravity()
	}
}

func (l *life) check() {
	l.Helper()
	const margin = 3 * time.Second // the real time that the calls take blurs an end
	stands := func(s subject) (is, known bool) {
		left := l.until[s].Sub(l.now())
		return left > 0, left.Abs() > margin
	}
	paused, sure := stands(subject{})
	for _, s := range append(blocks[:len(blocks):len(blocks)], casino) {
		if is, known := stands(s); known && sure {
			client := s.client
			if client == "" {
				client = tablet
			}
			l.blocks(is != (s == casino) && !paused, client, s.name)
		}
	}
}
