//go:build unix

package store

import "golang.org/x/sys/unix"

// Writable asks without opening the file, as closing it would drop this process's locks on a database.
func Writable(path string) error { return unix.Access(path, unix.W_OK) }
