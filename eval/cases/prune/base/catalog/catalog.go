// Package catalog reads the list of snapshots.
package catalog

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
)

// Snapshot is one backup.
type Snapshot struct {
	Name  string
	Taken time.Time
	Bytes int64
}

// Read returns the snapshots that this tool manages, in the catalogue's order.
func Read(r io.Reader) ([]Snapshot, error) {
	var all []Snapshot
	lines := bufio.NewScanner(r)
	for n := 1; lines.Scan(); n++ {
		fields := strings.Fields(lines.Text())
		if len(fields) == 0 {
			continue
		}
		if len(fields) < 3 {
			return nil, fmt.Errorf("line %d: want NAME DATE BYTES", n)
		}
		taken, err := time.Parse(time.DateOnly, fields[1])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		size, err := strconv.ParseInt(fields[2], 10, 64)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		if managed(fields[3:]) {
			all = append(all, Snapshot{fields[0], taken, size})
		}
	}
	return all, lines.Err()
}
