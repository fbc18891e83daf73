//go:build !amd64 || purego

package lanes

func propagate(b *board, active laneSet, _ bool) (dead, stopped laneSet) {
	return propagatePortably(b, active)
}
