package game

// Credit says where a member's puzzle came from. Its texts may be anything, and are empty once their owner is forgotten.
type Credit struct {
	// Member is false for a puzzle that the bot made.
	Member     bool
	Title      string
	Setter     UserID
	SetterName string
	// Sender queued or posted it, and may be its setter.
	Sender UserID
}

// Names reports whether a player set the puzzle or sent it in.
func (c Credit) Names(user UserID) bool { return user != 0 && (user == c.Setter || user == c.Sender) }

// Queued is a member's puzzle that has yet to appear as a daily.
type Queued struct {
	ID QueuedID
	Credit
	// Puzzle has no givens and no solution, as other managers may want to play it.
	Puzzle Puzzle
	// Leaving says that it has been given its day, and is on its way to the channel.
	Leaving bool
}

// QueuedID names a Queued.
type QueuedID int64
