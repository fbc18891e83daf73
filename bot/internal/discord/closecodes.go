package discord

import (
	"errors"

	"github.com/gorilla/websocket"
)

// Gateway close codes.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

var closeMeanings = map[int]string{
	closeBadShard: "invalid shard", closeBadVersion: "invalid API version",
	closeBadIntents: "invalid intents", closeDisallowedIntents: "disallowed intents",
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}
