//go:build !unix

package store

import "os"

// Writable can tell only that the file is there.
func Writable(path string) error {
	_, err := os.Stat(path)
	return err
}
