package store

import "time"

// skipUsedIDs starts the IDs that buttons carry at the clock's microseconds. A database restored
// from a backup has forgotten which it gave out since, but they are all below that.
func skipUsedIDs(t tx) error {
	for _, table := range []string{"posts", "games", "hints", "member_puzzles", "duels"} {
		if err := t.exec(`INSERT INTO sqlite_sequence (name, seq) SELECT ?1, 0 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)`, table); err != nil {
			return err
		}
		if err := t.exec(`UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?`, time.Now().UnixMicro(), table); err != nil {
			return err
		}
	}
	return nil
}
