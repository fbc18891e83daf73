//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func propagateAVX2(b *board, active laneSet) (dead, stopped laneSet)

func propagate(b *board, active laneSet, portably bool) (dead, stopped laneSet) {
	if hasAVX2 && !portably {
		return propagateAVX2(b, active)
	}
	return propagatePortably(b, active)
}
