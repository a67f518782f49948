// Package access reads access logs.
package access

import (
	"bufio"
	"fmt"
	"io"
)

// Request is one line of the log.
type Request struct {
	Method, Path   string
	Status, Millis int
}

// Read parses a whole log.
func Read(r io.Reader) ([]Request, error) {
	var all []Request
	lines := bufio.NewScanner(r)
	for n := 1; lines.Scan(); n++ {
		var req Request
		if _, err := fmt.Sscan(lines.Text(), &req.Method, &req.Path, &req.Status, &req.Millis); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		all = append(all, req)
	}
	return all, lines.Err()
}
