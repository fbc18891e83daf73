package work

import (
	"fmt"
	"runtime/debug"
)

// Safely runs f and turns a panic into an error, with the stack.
func Safely(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
