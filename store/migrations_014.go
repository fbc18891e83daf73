package store

import (
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"

	"github.com/sudokubot/sudokubot/engine"
)

// This is the function that migration 014 calls.
func init() {
	sqlite.MustRegisterDeterministicScalarFunction("fingerprint_of", 2, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		var p engine.Puzzle
		if err := errors.Join(rulesColumn{&p.Rules}.Scan(args[0]), gridColumn{&p.Solution}.Scan(args[1])); err != nil {
			return nil, err
		}
		return fingerprintOf(p).Value()
	})
}
