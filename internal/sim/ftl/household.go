package ftl

import (
	"fmt"
	"time"
)

// The household's devices. The first seven are those of the sample network that
// the firewall knows too; the rest have their addresses from the Pi-hole.
const (
	firewallIP = "10.20.1.1"
	piholeIP   = "10.20.1.2"
	nasIP      = "10.20.1.10"
	laptopIP   = "10.20.1.101"
	cameraIP   = "10.20.30.21"
	guestIP    = "10.20.40.120"
	phoneIP    = "10.20.99.2"
	printerIP  = "10.20.1.20"
	tabletIP   = "10.20.1.201"
	tvIP       = "10.20.1.202"

	printerMAC = "00:00:5e:00:53:14"
	tabletMAC  = "00:00:5e:00:53:c9"
	tvMAC      = "00:00:5e:00:53:ca"
)

// Household returns the Pi-hole of one family's home, with three days of queries
// up to now. It is the same every time, given the same clock.
func Household(opts Options) *Server {
	s := New(opts)
	clock := s.opts.Now
	now := clock()
	// Nobody else has s yet, so its clock can be turned back to date what follows.
	daysAgo := func(days int) { s.opts.Now = func() time.Time { return now.AddDate(0, 0, -days) } }

	daysAgo(40)
	addHomeNetwork(s, now)
	addHomeRules(s)
	addHomeLists(s)
	daysAgo(4)
	s.logs["ftl"].lines[0].Timestamp = epoch(s.opts.Now())
	s.logs["webserver"].lines[0].Timestamp = epoch(s.opts.Now())
	s.process.started = time.Now().AddDate(0, 0, -4)
	s.AddLog("ftl", "Blocking status is enabled")
	s.RunGravity()
	s.AddLog("ftl", "Gravity database has been updated, reloading now")
	daysAgo(1)
	s.AddMessage("RATE_LIMIT", "Client "+cameraIP+" has been rate-limited (current config allows up to 1000 queries in 60 seconds)")

	s.opts.Now = clock
	addHomeTraffic(s, now)
	return s
}

func addHomeNetwork(s *Server, now time.Time) {
	s.Configure("dns.upstreams", []string{"192.0.2.53", "198.51.100.53"})
	s.Configure("dns.listeningMode", "ALL")
	s.Configure("dns.domain.name", "home.arpa")
	s.Configure(keyHosts, []string{
		firewallIP + " opnsense.home.arpa", piholeIP + " pihole.home.arpa", nasIP + " nas.home.arpa",
	})
	s.Configure(keyCNAMEs, []string{"files.home.arpa,nas.home.arpa", "photos.home.arpa,nas.home.arpa"})
	s.Configure("dhcp.active", true)
	s.Configure("dhcp.start", "10.20.1.200")
	s.Configure("dhcp.end", "10.20.1.249")
	s.Configure("dhcp.router", firewallIP)
	s.Configure("dhcp.hosts", []string{printerMAC + "," + printerIP + ",printer"})
	s.AddLease(Lease{IP: printerIP, MAC: printerMAC, Name: "printer", Expires: now.Add(20 * time.Hour)})
	s.AddLease(Lease{IP: tvIP, MAC: tvMAC, Name: "living-room-tv", Expires: now.Add(9 * time.Hour)})
	s.AddLease(Lease{IP: tabletIP, MAC: tabletMAC, Name: "kids-tablet", ClientID: "01:" + tabletMAC, Expires: now.Add(15 * time.Hour)})

	device := func(mac, name string, addresses ...string) {
		// The MACs are from the block that is reserved for documentation.
		s.AddDevice(Device{MAC: mac, Vendor: "ICANN, IANA Department", Addresses: addresses, Name: name})
	}
	device("00:00:5e:00:53:01", "opnsense.home.arpa", firewallIP)
	device("00:00:5e:00:53:12", "pihole.home.arpa", piholeIP)
	device("00:00:5e:00:53:1a", "nas.home.arpa", nasIP)
	device("00:00:5e:00:53:65", "laptop.home.arpa", laptopIP, "2001:db8:20:1::101")
	device("00:00:5e:00:53:31", "camera-door.home.arpa", cameraIP)
	device("00:00:5e:00:53:41", "", guestIP)
	device(printerMAC, "printer.home.arpa", printerIP)
	device(tabletMAC, "kids-tablet.home.arpa", tabletIP)
	device(tvMAC, "living-room-tv.home.arpa", tvIP)
	s.AddDevice(Device{Addresses: []string{phoneIP}, Name: "phone.home.arpa"}) // a VPN peer has no MAC
}

func addHomeRules(s *Server) {
	kids := s.AddGroup("Kids", "The children's devices")
	iot := s.AddGroup("IoT", "The TV and the cameras")
	guests := s.AddGroup("Guests", "The guest network")

	s.AddClient(tabletMAC, "Kids' tablet", defaultGroup, kids)
	s.AddClient(tvIP, "Living room TV", defaultGroup, iot)
	s.AddClient("10.20.30.0/24", "IoT network", defaultGroup, iot)
	s.AddClient("10.20.40.0/24", "Guest network", defaultGroup, guests)

	s.AddDomain(allow, exact, "license.stream.example", "Films do not start without it")
	s.AddDomain(allow, regex, `^edu\.games\.example$`, "Maths games for school", kids)
	s.AddDomain(deny, exact, "chat.social.example", "Not before thirteen", kids)
	s.AddDomain(deny, exact, "upload.camera-cloud.example", "Recordings stay at home", iot)
	s.AddDomain(deny, regex, `(\.|^)games\.example$`, "No online games", kids)
	s.AddDomain(deny, regex, `^log[0-9]+\.`, "The TV's viewing reports", iot)

	s.AddList(block, adsList, "Ads and trackers")
	s.AddList(block, malwareList, "Malware")
	s.AddList(block, familyList, "Gambling and dating", kids)
	s.AddList(block, "https://old-lists.example/telemetry.txt", "Smart TV telemetry", iot) // never served
	s.AddList(allow, fixesList, "Known false positives")

	// What years of tinkering leave behind, for an audit to find.
	s.AddList(block, retiredList, "Coin miners")
	s.AddDomain(deny, exact, "doubleclick.example", "")
	s.AddDomain(deny, exact, "arcade.games.example", "", kids)
	s.AddDomain(deny, exact, "clips.video.example", "Not on school nights", kids)
	s.AddDomain(allow, exact, "clips.video.example", "Just for the holidays", kids)
	s.AddDomain(deny, exact, "forum.example", "Its group was deleted")
	s.db.domains.rows[key{"forum.example", class{deny, exact}}].groups = []int{}
}

const (
	adsList     = "https://lists.example/ads.txt"
	malwareList = "https://lists.example/malware.txt"
	familyList  = "https://lists.example/family.txt"
	fixesList   = "https://lists.example/allow.txt"
	retiredList = "https://lists.example/miners.txt"
)

func addHomeLists(s *Server) {
	ads := []string{
		"ads.example.com", "telemetry.example.net", "tracker.example", "cloak.tracker.example", "doubleclick.example",
		"pixel.social.example", "beacons.tv.example", "license.stream.example", "click.shop.example",
	}
	for i := range 4000 {
		ads = append(ads, fmt.Sprintf("ad%d.adnet%d.example", i, i%50))
	}
	s.ServeList(adsList, ads...)
	s.ServeList(malwareList, "||malware.example^", "||phishing.example^", "||botnet.example^")
	s.ServeList(familyList, "||casino.example^", "||dating.example^", "||betting.example^")
	s.ServeList(fixesList, "click.shop.example")
	s.ServeList(retiredList, "# This list is no longer published.")
	s.ServeCNAME("metrics.shop.example", "cloak.tracker.example")
}
