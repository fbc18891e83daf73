// Package game holds the rules of play and of the contest: moves, the clock,
// penalties, a server's day, points and streaks. It is all pure functions.
package game

// GuildID names a server. Zero means none, as in a direct message.
type GuildID int64

// UserID names a player.
type UserID int64

// ChannelID names a channel.
type ChannelID int64

// RoleID names a role. Zero means none.
type RoleID int64

// MessageID names a message.
type MessageID int64

// PostID names a Post.
type PostID int64

// ID names a Game.
type ID int64

// HintID names a Hint.
type HintID int64

// ActID names one thing that a player did, however often it is delivered.
type ActID int64
