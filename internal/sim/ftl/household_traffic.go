package ftl

import (
	"math/rand/v2"
	"strings"
	"time"
)

// A habit is how one device uses the DNS.
type habit struct {
	ip string
	// rhythm has a digit for each hour of the day. At 9, the device makes a
	// query in three minutes out of four.
	rhythm  string
	domains string // the earlier, the more often
}

func homeHabits() []habit {
	return []habit{
		{laptopIP, "000000036999699998577531", `www.news.example ads.example.com mail.example.org git.dev.example
			doubleclick.example cdn.news.example www.shop.example telemetry.example.net files.home.arpa metrics.shop.example
			pixel.social.example click.shop.example ad7.adnet7.example use-application-dns.net exmaple.invalid
			login.phishing.example`},
		{tvIP, "111111111111111112699962", `beacons.tv.example video.stream.example log1.tvmaker.example
			license.stream.example ads.example.com updates.tvmaker.example log2.tvmaker.example time.example.org`},
		{tabletIP, "000000042000000689740000", `www.school.example video.stream.example games.example edu.games.example
			chat.social.example ads.example.com play.games.example www.casino.example`},
		{phoneIP, "000000233222322223333320", `mail.example.org chat.social.example pixel.social.example
			photos.home.arpa weather.example www.news.example doubleclick.example`},
		{cameraIP, "222222222222222222222222", "upload.camera-cloud.example time.example.org api.camera-cloud.example"},
		{nasIP, "114411111111111111111111", "backup.cloud.example updates.nas.example time.example.org"},
		{guestIP, "000000000000000000244300", "chat.social.example www.news.example ads.example.com maps.example"},
		{printerIP, "000000000100000000000000", "time.example.org updates.printer.example"},
	}
}

func addHomeTraffic(s *Server, now time.Time) {
	random := rand.New(rand.NewPCG(10, 20))
	habits := homeHabits()
	domains := each(habits, func(h habit) []string { return strings.Fields(h.domains) })
	types := []string{"A", "A", "A", "A", "A", "A", "A", "AAAA", "AAAA", "HTTPS"}
	turn := time.Minute / time.Duration(len(habits))

	for minute := now.AddDate(0, 0, -3); minute.Before(now); minute = minute.Add(time.Minute) {
		for i, h := range habits {
			if random.IntN(12) >= int(h.rhythm[minute.Hour()]-'0') {
				continue
			}
			at := minute.Add(turn*time.Duration(i) + time.Duration(random.Int64N(int64(turn))))
			favourite := min(random.IntN(len(domains[i])), random.IntN(len(domains[i])))
			s.LookupAt(at, h.ip, domains[i][favourite], types[random.IntN(len(types))])
		}
		watchTV(s, minute.Add(59*time.Second), now.Sub(minute))
	}
}

// watchTV has the TV stream for the last half hour. Ten minutes ago somebody
// blocked a name that it needs, and it has been retrying since.
func watchTV(s *Server, at time.Time, ago time.Duration) {
	const needed, broke = "playback.stream.example", 10 * time.Minute
	if ago > 30*time.Minute {
		return
	}
	if ago == broke {
		s.AddDomain(deny, exact, needed, "Looked like tracking")
	}
	s.LookupAt(at, tvIP, "video.stream.example", "A")
	s.LookupAt(at, tvIP, needed, "A")
}
