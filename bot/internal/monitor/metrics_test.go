package monitor

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestTheTextFormat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var took Durations
		for _, d := range []time.Duration{250 * time.Millisecond, 2 * time.Second, 2 * time.Minute} {
			took.Since(time.Now().Add(-d))
		}
		var text strings.Builder
		page := Page{&text}
		page.Counter("a_total", "As.", 3)
		page.Histogram("b_seconds", "Bs.", &took)
		if diff := cmp.Diff(`# HELP a_total As.
# TYPE a_total counter
a_total 3
# HELP b_seconds Bs.
# TYPE b_seconds histogram
b_seconds_bucket{le="0.025"} 0
b_seconds_bucket{le="0.05"} 0
b_seconds_bucket{le="0.1"} 0
b_seconds_bucket{le="0.25"} 1
b_seconds_bucket{le="0.5"} 1
b_seconds_bucket{le="1"} 1
b_seconds_bucket{le="3"} 2
b_seconds_bucket{le="10"} 2
b_seconds_bucket{le="60"} 2
b_seconds_bucket{le="+Inf"} 3
b_seconds_sum 122.25
b_seconds_count 3
`, text.String()); diff != "" {
			t.Error(diff)
		}
	})
}
