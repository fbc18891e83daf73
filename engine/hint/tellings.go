package hint

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// telling is how a step is put to a player.
type telling struct {
	// clue points at the pattern and asks a question. reason says why it holds, short of its effect.
	clue, reason func(*Step) phrase.Text
	// draw shows the evidence of a step that is not rated.
	draw func(*Step) engine.Marks
}

var (
	asIntersection = telling{clue: intersectionClue, reason: intersectionReason}
	asNakedSet     = telling{clue: nakedSetClue, reason: nakedSetReason}
	asHiddenSet    = telling{clue: hiddenSetClue, reason: hiddenSetReason}
	asAligned      = telling{clue: alignedClue, reason: alignedReason}
	asFish         = telling{fishClue, fishReason, drawFish}
	asTwoLinks     = telling{twoLinksClue, twoLinksReason, drawChain}
	asDeadly       = telling{deadlyClue, deadlyReason, drawDeadly}
	asChain        = telling{linksClue, chainReason, drawChain}
)

// tellings holds the techniques that need more than tellingOf gives them.
var tellings = map[technique.ID]telling{
	technique.HiddenSingle:        {clue: hiddenSingleClue, reason: hiddenSingleReason},
	technique.NakedSingle:         {clue: nakedSingleClue, reason: nakedSingleReason},
	technique.DirectPointing:      asIntersection,
	technique.Pointing:            asIntersection,
	technique.Claiming:            asIntersection,
	technique.NakedPair:           asNakedSet,
	technique.NakedTriplet:        asNakedSet,
	technique.NakedQuad:           asNakedSet,
	technique.DirectHiddenPair:    asHiddenSet,
	technique.DirectHiddenTriplet: asHiddenSet,
	technique.HiddenPair:          asHiddenSet,
	technique.HiddenTriplet:       asHiddenSet,
	technique.HiddenQuad:          asHiddenSet,
	technique.AlignedPair:         asAligned,
	technique.AlignedTriplet:      asAligned,
	technique.XWing:               asFish,
	technique.Swordfish:           asFish,
	technique.Jellyfish:           asFish,
	technique.FinnedXWing:         asFish,
	technique.SashimiXWing:        asFish,
	technique.FinnedSwordfish:     asFish,
	technique.SashimiSwordfish:    asFish,
	technique.FinnedJellyfish:     asFish,
	technique.SashimiJellyfish:    asFish,
	technique.ComplexFish:         {complexFishClue, complexFishReason, drawFish},
	technique.Skyscraper:          asTwoLinks,
	technique.Kite:                asTwoLinks,
	technique.TurbotFish:          asTwoLinks,
	technique.EmptyRectangle:      asTwoLinks,
	technique.SimpleColouring:     {colouringClue, colouringReason, drawColours},
	technique.RemotePair:          {draw: drawRemotePair},
	technique.XYWing:              {wingClue, wingReason, drawChain},
	technique.XYZWing:             {clue: wingClue, reason: wingReason},
	technique.WWing:               {wWingClue, wWingReason, drawChain},
	technique.Rectangle1:          asDeadly,
	technique.Rectangle2:          asDeadly,
	technique.Rectangle3:          asDeadly,
	technique.Rectangle4:          asDeadly,
	technique.Rectangle5:          asDeadly,
	technique.Rectangle6:          asDeadly,
	technique.UniqueRectangle:     asDeadly,
	technique.HiddenRectangle:     asDeadly,
	technique.UniqueLoop:          asDeadly,
	technique.BUG:                 {graveClue, graveReason, drawGrave},
	technique.SueDeCoq:            {sueDeCoqClue, sueDeCoqReason, drawSueDeCoq},
	technique.DeathBlossom:        {blossomClue, blossomReason, drawBlossom},
}

// tellingOf tells a chain link by link, and any other pattern by two messages under its slug, which may name its evidence.
func tellingOf(s *Step) telling {
	if s.Variant != nil {
		return asVariant(s)
	}
	t, listed := tellings[s.Technique]
	if s.Chain && !listed {
		return asChain
	}
	if t.clue == nil {
		t.clue, t.reason = fromEvidence("step.clue."), fromEvidence("step.reason.")
	}
	if t.draw == nil {
		t.draw = drawCells
	}
	return t
}

func fromEvidence(prefix phrase.Code) func(*Step) phrase.Text {
	return func(s *Step) phrase.Text {
		return phrase.Text{say(prefix+phrase.Code(s.Technique.Slug()),
			"Digits", allOf(s.Digits), "AnyDigit", anyOf(s.Digits), "Extra", allOf(s.Extra), "Houses", allOf(s.Houses),
			"Cells", allOf(s.Cells), "Key", allOf(s.Key), "Rest", allOf(s.Cells.AndNot(s.Key)))}
	}
}

// clue describes a step's pattern, and leaves its conclusion for the player to draw.
func clue(s *Step) phrase.Text {
	if s.Argument != 0 {
		return proofClue(s)
	}
	return tellingOf(s).clue(s)
}
