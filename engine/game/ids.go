// Package game holds the rules of the contest: when a server's day begins,
// what a submission is worth and how players rank. It is all pure functions.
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
