package discordtest

import (
	"maps"
	"net/http"
)

const entryPointCommand = 4

// EnableActivities gives the application an Entry Point command, which every
// later overwrite of its global commands must include.
func (s *Server) EnableActivities() {
	s.update(func() {
		s.activities.enabled = true
		s.entryPoint = object{
			"id": s.eventID(), "type": entryPointCommand, "handler": 2,
			"name": "launch", "name_localizations": object{"fr": "lancer"}, "description": "Launch an activity",
			"contexts": []int{0, 1, 2}, "integration_types": []int{0, 1},
		}
	})
}

// entryPointIn gives the Entry Point command of an overwrite, or nil if it can have none.
func (s *Server) entryPointIn(c *call) (object, *Refusal) {
	if s.entryPoint == nil || c.id("guild") != 0 {
		return nil, nil
	}
	var commands []object
	if refusal := decode(c.body, &commands); refusal != nil {
		return nil, refusal
	}
	if found := find(commands, func(command object) bool { return command["type"] == float64(entryPointCommand) }); found != nil {
		return *found, nil
	}
	return nil, refuse(http.StatusBadRequest, codeEntryPointRemoved, "A bulk update cannot remove the Entry Point command")
}

func (s *Server) wireEntryPoint(localized bool) object {
	command := maps.Clone(s.entryPoint)
	command["application_id"], command["version"] = s.bot.ID, s.bot.ID
	if !localized {
		delete(command, "name_localizations")
		delete(command, "description_localizations")
	}
	return command
}
