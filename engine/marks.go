package engine

// Marks says what a picture of a grid should point at. It knows no technique.
type Marks struct {
	// Area is the background of a pattern, such as the houses that it lies in.
	Area Cells
	// Pattern holds the cells that prove a step.
	Pattern Cells
	// Target holds the cells that a step changes, or that are at fault.
	Target Cells
}
