package pad

import (
	"runtime"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
)

// FuzzShortenedJSON holds the parser to a memory in proportion to its input. The fuzzer itself fails an input that takes 10 s.
func FuzzShortenedJSON(f *testing.F) {
	const grid = `{ce:[[{v:1},,,],[,,,],[,,,],[,,,{centremarks:[1,2]}]],re:[[[0,0],[0,1],[1,0],[1,1]]],`
	for _, seed := range []string{
		grid + `ca:[{ce:[[0,0],[-1,0]],v:7},{ce:[[1,1]],v:2},{v:'rules: Don\'t repeat in a cage. All dots are given.'}],metadata:{solution:'1234341221434321'}}`,
		grid + `l:[{c:CFCFCF,th:21,wp:[[0.5,0.5],[2.5,2.5]]},{c:#0,d2:'M0 0c1 2 3 4 5 6s1 1 2 2a9 9 0 1 0 5 5z'}],u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF}]}`,
		grid + `a:[{c:'rgba(0,0,0,.5)',wp:[[0.5,1.5],[0.5,3.5]]},{c:#0,wp:[[-0.3,-0.3],[0,0]]}],o:[{ct:[0.5,1],w:1.8,h:0.8,r:t,c1:#0,te:'X'},{ct:[-0.5,-0.5],te:9}]}`,
		`{"grid":[[{"c":2},{},{},{}],[],[],[]],"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}],"minimum":[{"cell":"R1C1"}],"odd2":[{"cell":"R0C1","value":1}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		o, err := Parse(text)
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > uint64(1<<20+400*len(text)) {
			t.Fatalf("%d bytes took %d", len(text), after.TotalAlloc-before.TotalAlloc)
		}
		if err != nil {
			return
		}
		for _, read := range []func(Object) (*Sheet, error){Read, ReadFPuzzles} {
			sheet, err := read(o)
			if err != nil {
				continue
			}
			_, beyond := sheet.Believe(t.Context())
			if rules, err := sheet.Guest(guest.Guest{Beyond: beyond}); err == nil {
				if stored, err := engine.ParseRules(rules.String()); stored != rules {
					t.Fatalf("the guest cannot be stored: %v", err)
				}
			}
		}
		if _, err := Parse(WithoutSolution(o)); err != nil {
			t.Fatalf("its link cannot be read: %v", err)
		}
	})
}
