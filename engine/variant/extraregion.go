package variant

// ExtraRegion has Cells.
const ExtraRegion = "extra-region"

var extraRegion = ofGroup(rule{kind: ExtraRegion, fits: func(_ *Model, c *Clue) bool { return !c.Cells.Empty() }})
