package engine

// Marks says what a picture of a grid should point at. It knows no technique.
type Marks struct {
	// Area is the background of a pattern, such as the houses that it lies in.
	Area Cells
	// Pattern holds the cells that prove a step.
	Pattern Cells
	// Focus holds the cells that a step changes.
	Focus Cells
	// Faults holds the cells that clash or are wrong.
	Faults Cells

	// Proof holds the candidates of a pattern, and those that a chain makes true.
	Proof Candidates
	// Denied holds the candidates that a chain makes false while its assumption stands.
	Denied Candidates
	// Removed holds the candidates that a step rules out.
	Removed Candidates
	// Placed has a Blank digit if nothing is placed.
	Placed Candidate
	Arrows []Arrow
}

// Arrow is a link of a chain: what is known of From makes To true, or false.
type Arrow struct {
	From, To Candidate
	True     bool
}
