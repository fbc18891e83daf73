package checkup

import (
	"os"
	"path/filepath"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/backups"
	"github.com/sudokubot/sudokubot/store"
)

const (
	mebibyte = 1 << 20
	// spareRoom is for the write-ahead log and a few days' play, beyond one more copy of the database.
	spareRoom = 100 * mebibyte
)

// nearestFolder returns the first of a path's ancestors that exists, which is where a new file or folder would go.
func nearestFolder(path string) string {
	for {
		if _, err := os.Stat(path); err == nil || filepath.Dir(path) == path {
			return path
		}
		path = filepath.Dir(path)
	}
}

func (c *Checkup) room(path string, databaseBytes int64) {
	free, err := freeBytes(nearestFolder(path))
	if err != nil {
		c.say(Caution, "check.disk.unknown", "Path", path, "Why", err)
		return
	}
	needed := databaseBytes + spareRoom
	c.either(free >= needed, "check.disk.roomy", Failed, "check.disk.full", "Path", path, "Free", free/mebibyte, "Needed", needed/mebibyte)
}

func (c *Checkup) backups(contents store.Contents) {
	folder := c.Backups.Folder
	if folder == "" {
		c.say(Caution, "check.backup.off")
		return
	}
	if err := store.Writable(nearestFolder(folder)); err != nil {
		c.say(Failed, "check.backup.unwritable", "Path", folder, "Why", err)
		return
	}
	if filepath.Dir(folder) != filepath.Dir(contents.Path) {
		c.room(folder, contents.Bytes)
	}
	latest := backups.Newest(folder, contents.Tag)
	switch age := c.Now().Sub(latest); {
	case latest.IsZero() && contents.Format == 0:
	case latest.IsZero():
		c.say(Caution, "check.backup.none", "Path", folder)
	default:
		c.either(age <= 2*c.Backups.Every, "check.backup.fresh", Failed, "check.backup.old", "Path", folder, "Age", max(0, age).Round(time.Second))
	}
}
