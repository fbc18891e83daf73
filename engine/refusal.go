package engine

// Cause names why some input is not a puzzle. It is the "error" field in JSON output.
type Cause string

// The causes of a Refusal.
const (
	CauseCellCount         Cause = "cell-count"
	CauseConflict          Cause = "conflict"
	CauseNoSolution        Cause = "no-solution"
	CauseMultipleSolutions Cause = "multiple-solutions"
	CauseAmbiguous         Cause = "ambiguous"
	CauseTooLarge          Cause = "too-large"
)

// Refusal is the error for input that is not a puzzle. Its message is written
// for the person who gave the input and quotes none of their text.
type Refusal struct {
	Cause   Cause
	Message string
}

func (r *Refusal) Error() string { return r.Message }
