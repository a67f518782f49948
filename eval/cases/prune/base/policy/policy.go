// Package policy decides which snapshots go.
package policy

import (
	"errors"
	"time"

	"example.com/prune/catalog"
)

// Rules say how long snapshots are kept.
type Rules struct {
	MaxAgeDays int
}

// Validate reports the first setting that makes no sense.
func (r Rules) Validate() error {
	if r.MaxAgeDays < 1 {
		return errors.New("-max-age must be at least 1")
	}
	return nil
}

// Expired returns the snapshots to delete.
func (r Rules) Expired(all []catalog.Snapshot, now time.Time) []catalog.Snapshot {
	cutoff := now.AddDate(0, 0, -r.MaxAgeDays)
	var expired []catalog.Snapshot
	for _, s := range all {
		if s.Taken.Before(cutoff) {
			expired = append(expired, s)
		}
	}
	return expired
}
