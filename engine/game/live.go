package game

// LiveKind says what a live message shows. The names are stored.
type LiveKind string

// Live names a message in a channel that is edited as its subject changes. A subject has one at most.
type Live struct {
	Kind    LiveKind
	Subject int64
}
