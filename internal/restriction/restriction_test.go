package restriction

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func at(t *testing.T, text string) time.Time {
	t.Helper()
	if text == "" {
		return time.Time{}
	}
	moment, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func scheduled(t *testing.T, text string) Restriction {
	t.Helper()
	s, err := ParseSchedule(text)
	if err != nil {
		t.Fatal(err)
	}
	return Restriction{Name: "bedtime", For: []Member{{Name: "Kids"}}, Internet: true, Schedule: s}
}

func TestSchedulesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"sun-thu 21:00-07:00":                         "sun-thu 21:00-07:00",
		"  Sun – Thu  9pm — 7 a.m. ":                  "sun-thu 21:00-07:00",
		"Sunday to Thursday from 9pm to 7am":          "sun-thu 21:00-07:00",
		"school nights 21:00-7:00":                    "sun-thu 21:00-07:00",
		"21:00-07:00 on weekdays":                     "mon-fri 21:00-07:00",
		"18:00-19:30":                                 "daily 18:00-19:30",
		"every day noon-midnight":                     "daily 12:00-24:00",
		"daily 22:00-00:00":                           "daily 22:00-24:00",
		"fri midnight-7am":                            "fri 24:00-07:00",
		"fri-mon 10:00:05-10:00:30":                   "fri-mon 10:00:05-10:00:30",
		"Mondays, tues and Thurs 16:00-17:00":         "mon-tue,thu 16:00-17:00",
		"mon-fri 21:00-07:00, weekends":               "mon-fri 21:00-07:00, sat-sun 00:00-24:00",
		"8:30-3pm":                                    "daily 08:30-15:00",
		"weekends":                                    "sat-sun 00:00-24:00",
		"mon-fri 08:00-12:00, 13:00-15:00":            "mon-fri 08:00-12:00, mon-fri 13:00-15:00",
		"sun-thu 21:00-07:00; fri,sat 10:30pm-8:00am": "sun-thu 21:00-07:00, fri-sat 22:30-08:00",
	} {
		s, err := ParseSchedule(text + " America/Port-au-Prince")
		if err != nil || s.Hours() != want {
			t.Errorf("%q: got %q, %v, want %q", text, s.Hours(), err, want)
		}
		if again, err := ParseSchedule(s.String()); err != nil || again.String() != want+" America/Port-au-Prince" {
			t.Errorf("%q is read back as %q, %v", s, again, err)
		}
	}
}

func TestASchedulesErrorNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "it is empty",
		"daily 9-5":                        "needs minutes",
		"daily 9-5pm":                      "needs minutes",
		"daily 25:00-07:00":                "needs minutes",
		"daily 07:00-07:00":                "ends when it begins",
		"funday 07:00-08:00":               `"funday" is not a day`,
		"daily 21:00":                      "is not a day or a range",
		"school nights 8:30-9:30pm":        "in the morning or in the evening",
		"sun-thu 9:00-7:00":                "in the morning or in the evening",
		"daily 07:00-08:00 Europe/Nowhere": "is not a time zone",
		"daily 07:00-08:00 ../../etc":      "is not a time zone",
		strings.Repeat("07:00-08:00 ", 15): "more than 14",
	} {
		if _, err := ParseSchedule(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheStateFollowsFromTheTime(t *testing.T) {
	const bedtime = "sun-thu 21:00-07:00 Europe/Berlin"
	for name, tc := range map[string]struct {
		schedule, resumes, ends, now string
		want                         bool
		next                         string
	}{
		"before it begins":           {bedtime, "", "", "2027-01-04T20:59:59+01:00", false, "2027-01-04T21:00:00+01:00"},
		"as it begins":               {bedtime, "", "", "2027-01-04T21:00:00+01:00", true, "2027-01-05T07:00:00+01:00"},
		"seen from another zone":     {bedtime, "", "", "2027-01-04T15:00:00-05:00", true, "2027-01-05T07:00:00+01:00"},
		"Friday morning":             {bedtime, "", "", "2027-01-08T06:00:00+01:00", true, "2027-01-08T07:00:00+01:00"},
		"Friday night":               {bedtime, "", "", "2027-01-08T22:00:00+01:00", false, "2027-01-10T21:00:00+01:00"},
		"Sunday morning":             {bedtime, "", "", "2027-01-10T06:00:00+01:00", false, "2027-01-10T21:00:00+01:00"},
		"the clocks go forward":      {"daily 21:00-07:00 Europe/Berlin", "", "", "2027-03-27T22:00:00+01:00", true, "2027-03-28T07:00:00+02:00"},
		"the clocks go back":         {"daily 21:00-07:00 Europe/Berlin", "", "", "2027-10-31T06:30:00+01:00", true, "2027-10-31T07:00:00+01:00"},
		"a start that is skipped":    {"daily 02:30-05:00 Europe/Berlin", "", "", "2027-03-28T01:00:00+01:00", false, "2027-03-28T03:00:00+02:00"},
		"an end that comes twice":    {"daily 01:00-02:30 Europe/Berlin", "", "", "2027-10-31T02:15:00+01:00", false, "2027-11-01T01:00:00+01:00"},
		"ranges that overlap":        {"daily 20:00-23:00, 22:00-06:00 UTC", "", "", "2027-01-04T21:00:00Z", true, "2027-01-05T06:00:00Z"},
		"whole days":                 {"weekends UTC", "", "", "2027-01-09T12:00:00Z", true, "2027-01-11T00:00:00Z"},
		"all week":                   {"daily UTC", "", "", "2027-01-09T12:00:00Z", true, ""},
		"thirty more minutes":        {bedtime, "2027-01-04T21:35:00+01:00", "", "2027-01-04T21:05:00+01:00", false, "2027-01-04T21:35:00+01:00"},
		"suspended for the holidays": {bedtime, "2027-02-01T12:00:00+01:00", "", "2027-01-04T21:05:00+01:00", false, "2027-02-01T21:00:00+01:00"},
		"it ends in the night":       {bedtime, "", "2027-01-05T00:00:00+01:00", "2027-01-04T22:00:00+01:00", true, "2027-01-05T00:00:00+01:00"},
		"it ends before the night":   {bedtime, "", "2027-01-04T18:00:00+01:00", "2027-01-04T12:00:00+01:00", false, ""},
	} {
		r := scheduled(t, tc.schedule)
		r.Resumes, r.Ends = at(t, tc.resumes), at(t, tc.ends)
		now := at(t, tc.now)
		if got, next := r.InForce(now), r.NextChange(now); got != tc.want || !next.Equal(at(t, tc.next)) {
			t.Errorf("%s: got %t until %s, want %t until %s", name, got, next, tc.want, tc.next)
		}
	}
}

// The wall clock is the independent judge, at any time that is not within an hour of a change of offset.
func TestCoversAgreesWithTheWallClock(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		zone, err := time.LoadLocation([]string{"Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati"}[random.IntN(4)])
		if err != nil {
			t.Fatal(err)
		}
		sp := span{from: time.Duration(random.IntN(1440)) * time.Minute}
		sp.to = sp.from + time.Duration(1+random.IntN(1439))*time.Minute
		sp.days[random.IntN(7)], sp.days[random.IntN(7)] = true, true
		now := time.Unix(1_800_000_000+random.Int64N(365*86400), 0).In(zone)
		if start, _ := now.ZoneBounds(); now.Sub(start) < time.Hour {
			continue
		}
		clock := time.Duration(now.Hour()*3600+now.Minute()*60+now.Second()) * time.Second
		want := sp.days[now.Weekday()] && clock >= sp.from && clock < sp.to || sp.days[(now.Weekday()+6)%7] && clock+day < sp.to
		if s := (Schedule{[]span{sp}, zone}); s.Covers(now) != want {
			t.Fatalf("%s at %s: want %t", s, now, want)
		}
	}
}

// Boxes hold these texts, so every later release must read them.
func TestCommentsOfVersion1(t *testing.T) {
	for _, comment := range []string{
		`homenet-mcp v1 "bedtime"; no internet; on sun-thu 21:00-07:00 Europe/Berlin; for group "Kids"`,
		`homenet-mcp v1 "a; \"b\" é"; blocks youtube, example.com, 4 more; safesearch; until 2030-03-01T07:00:00+01:00; suspended until 2030-02-01T07:00:00Z; ` +
			`for group "x; for y"; for "tv" aa:bb:cc:00:00:01 10.0.0.5; except "until" aa:bb:cc:00:00:02 until 2030-01-01T21:30:00+01:00; except group "Teens"`,
		`homenet-mcp v1 "ads for tv"; ad blocking paused; for "tv" 10.0.0.5`,
	} {
		r, err := Parse(comment)
		if err != nil || r.Comment() != comment || !IsComment(comment) {
			t.Errorf("%s is read as %s, %v", comment, r.Comment(), err)
		}
	}
	for comment, want := range map[string]string{
		`homenet-mcp v2 "bedtime"; no internet; for group "Kids"`:                "later release",
		`homenet-mcp v1 "bedtime"; no internet; on sundae; for group "Kids"`:     `"sundae" is not a day`,
		`homenet-mcp v1 "bedtime"; no internet; for group "Kids"; ask mum first`: "is not known",
		`homenet-mcp v1 "bedtime"; no internet; for "tv"`:                        "needs a MAC",
		`homenet-mcp v1 "bedtime"; no internet`:                                  "whom it is for",
	} {
		if _, err := Parse(comment); err == nil || !strings.Contains(err.Error(), want) || !IsComment(comment) {
			t.Errorf("%s: got %v, want %q", comment, err, want)
		}
	}
	if IsComment("homenet-mcp very good") {
		t.Error("an owner's comment is taken for a restriction")
	}
}

func TestLifting(t *testing.T) {
	kids, tv, phone := Member{Name: "Kids"}, Member{Name: "tv", IDs: []string{"10.0.0.5"}}, Member{Name: "phone", IDs: []string{"10.0.0.6"}}
	soon := at(t, "2030-01-01T21:30:00Z")
	for name, tc := range map[string]struct {
		has, lift []Member
		until     time.Time
		want      string
	}{
		"all of it":                 {[]Member{kids, tv}, nil, time.Time{}, ""},
		"every member":              {[]Member{kids, tv}, []Member{tv, {Name: "kids"}}, time.Time{}, ""},
		"for a while":               {[]Member{kids}, []Member{kids}, soon, `suspended until 2030-01-01T21:30:00Z; for group "Kids"`},
		"one of two devices":        {[]Member{tv, phone}, []Member{tv}, time.Time{}, `for "phone" 10.0.0.6`},
		"one of two groups":         {[]Member{kids, {Name: "Teens"}}, []Member{kids}, time.Time{}, `for group "Teens"`},
		"one device of a group":     {[]Member{kids}, []Member{tv}, time.Time{}, `for group "Kids"; except "tv" 10.0.0.5`},
		"one device, and for a bit": {[]Member{kids}, []Member{tv}, soon, `for group "Kids"; except "tv" 10.0.0.5 until 2030-01-01T21:30:00Z`},
	} {
		r, stands := Restriction{Name: "x", Internet: true, For: tc.has}.Lifted(tc.lift, tc.until)
		if _, got, _ := strings.Cut(r.Comment(), "no internet; "); stands != (tc.want != "") || stands && got != tc.want {
			t.Errorf("%s: got %t, %s", name, stands, got)
		}
	}
}

func TestAKeeperWhoseClockIsBehindDoesNotFight(t *testing.T) {
	r := scheduled(t, "daily 21:00-07:00 UTC")
	var behind, justStarted Memory
	if behind.Wants(r, false, at(t, "2027-01-04T20:59:00Z")) {
		t.Error("it is on early")
	}
	if !behind.Wants(r, true, at(t, "2027-01-04T20:59:30Z")) {
		t.Error("it takes back what a keeper whose clock is ahead has done")
	}
	if justStarted.Wants(r, true, at(t, "2027-01-04T20:59:30Z")) {
		t.Error("a keeper that has just started leaves the wrong state")
	}
	if !behind.Wants(r, true, at(t, "2027-01-04T22:00:00Z")) || !behind.Wants(r, false, at(t, "2027-01-04T22:00:05Z")) {
		t.Error("it does not mend the state in the middle of a range")
	}
}
