package when

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
)

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"09:00": {
			"9", "09", "9am", " 9 AM ", "9 a.m.", "9a", "0900", "900", "9:00", "09:00:00", "9h", "9 o'clock", "9 Uhr", "9時", "午前9時", "9 horas",
			"９：００", "9:00\u202fAM",
		},
		"21:30": {
			"21:30", "21.30", "9:30 pm", "9.30PM", "930pm", "2130", "21h30", "21 h 30", "21:30 Uhr", "２１時３０分", "午後9時30分",
			"21 30", "21:30 pm",
		},
		"12:00": {"noon", "Midday", "12", "12pm", "12 noon"},
		"00:00": {"midnight", "0", "12am", "24:00", "0000"},
		"00:30": {"12:30am", "0:30"},
	} {
		for _, text := range spellings {
			if got, err := ParseTime(text); err != nil || got.String() != want {
				t.Errorf("%q gives %v (%v), want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", "25", "24:01", "9:60", "9.5", "13am", "0pm", "-1", "9am EST", "soon", "12345", "9:30:15"} {
		if got, err := ParseTime(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"europe/london": "Europe/London", " NEW YORK ": "America/New_York", "America/new york": "America/New_York",
		"São Paulo": "America/Sao_Paulo", "Buenos Aires": "America/Argentina/Buenos_Aires", "port au prince": "America/Port-au-Prince",
		"utc": "UTC", "Etc/UTC": "UTC", "GMT": "UTC", "us/eastern": "US/Eastern", "calcutta": "Asia/Calcutta", "japan": "Japan",
	} {
		if zone, err := ParseZone(text); err != nil || zone.String() != want {
			t.Errorf("%q gives %v (%v), want %s", text, zone, err, want)
		}
	}
	for text, want := range map[string]string{
		"EST": "America/New_York", "cet": "Europe/Paris", "UTC+2": "offset", "Etc/GMT+5": "offset", "-05:00": "offset",
		"Local": "not a time zone", "": "not a time zone", "../UTC/x": "not a time zone", "west": " or ",
	} {
		if zone, err := ParseZone(text); err == nil || !strings.Contains(words.English.Tell(err), want) {
			t.Errorf("%q gives %v (%v), want an error with %q", text, zone, err, want)
		}
	}
}

func TestEveryNameThatCanBeSuggestedIsAccepted(t *testing.T) {
	names := slices.Concat(strings.Fields(currentNames), strings.Fields(olderNames), popular)
	for name := range meant {
		names = append(names, name)
	}
	for _, name := range names {
		if zone, err := ParseZone(strings.ToUpper(name)); err != nil || zone.String() != name {
			t.Errorf("%s gives %v (%v)", name, zone, err)
		}
		if !slices.Contains(SuggestZones(name, 25), name) {
			t.Errorf("%s is not suggested for itself", name)
		}
	}
}

func TestWellKnownCitiesAreSuggestedFirst(t *testing.T) {
	for text, want := range map[string]string{
		"lon": "Europe/London", "long": "Arctic/Longyearbyen", "par": "Europe/Paris", "ber": "Europe/Berlin",
		"sao": "America/Sao_Paulo", "sh": "Asia/Shanghai", "europe": "Europe/London", "aus": "Australia/Sydney",
	} {
		if got := SuggestZones(text, 25); got[0] != want {
			t.Errorf("%q suggests %v, want %s first", text, got, want)
		}
	}
}

func TestLargeCitiesAreReadAndSuggested(t *testing.T) {
	for text, want := range map[string]string{
		"Milan": "Europe/Rome", "Naples": "Europe/Rome",
		"Mumbai": "Asia/Kolkata", "delhi": "Asia/Kolkata", "Bengaluru": "Asia/Kolkata", "BEIJING": "Asia/Shanghai", "xian": "Asia/Shanghai",
		"Seattle": "America/Los_Angeles", "Boston": "America/New_York", "Washington DC": "America/New_York", "washington": "America/New_York",
		"Munich": "Europe/Berlin", "münchen": "Europe/Berlin", "Cologne": "Europe/Berlin", "Frankfurt": "Europe/Berlin", "Osaka": "Asia/Tokyo",
		"lodz": "Europe/Warsaw", "St Petersburg": "Europe/Moscow", "Saint Paul": "America/Chicago", "Kharkiv": "Europe/Kyiv",
		"Barcelona": "Europe/Madrid", "Birmingham": "Europe/London", "Rio de Janeiro": "America/Sao_Paulo",
	} {
		for _, text := range []string{text, SuggestZones(text, 25)[0]} {
			if zone, err := ParseZone(text); err != nil || zone.String() != want {
				t.Errorf("%q gives %v (%v), want %s", text, zone, err, want)
			}
		}
	}
	if _, err := ParseZone("Hyderabad"); err == nil || !strings.Contains(words.English.Tell(err), "Hyderabad (Asia/Kolkata) or Hyderabad (Asia/Karachi)") {
		t.Errorf("two large namesakes give %v", err)
	}
	for text, want := range map[string]string{"mum": "Mumbai (Asia/Kolkata)", "Birmingham, Alabama": "Birmingham (America/Chicago)"} {
		if got := SuggestZones(text, 25); !slices.Contains(got, want) {
			t.Errorf("%q suggests %v, want %s", text, got, want)
		}
	}
}

func TestEveryCitysSuggestionIsAccepted(t *testing.T) {
	for _, c := range cities() {
		if zone, err := ParseZone(c.label()); err != nil || zone.String() != c.zone || len(c.label()) > 100 {
			t.Errorf("%s gives %v (%v)", c.label(), zone, err)
		}
	}
}
