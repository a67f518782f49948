// Package stats groups requests and describes each group.
package stats

import (
	"sort"

	"example.com/logscan/access"
)

// Row describes the requests for one path. It has at least one.
type Row struct {
	Path   string
	Errors int
	Millis []int
}

// ByPath returns one row per path, in alphabetical order.
func ByPath(requests []access.Request) []*Row {
	index := map[string]*Row{}
	var rows []*Row
	for _, req := range requests {
		path := req.Path
		row := index[path]
		if row == nil {
			row = &Row{Path: path}
			index[path] = row
			rows = append(rows, row)
		}
		row.Millis = append(row.Millis, req.Millis)
		if req.Status >= 400 {
			row.Errors++
		}
	}
	sort.Slice(rows, func(i, j int) bool { return rows[i].Path < rows[j].Path })
	return rows
}

// Mean is the average duration, rounded down.
func (r *Row) Mean() int {
	sum := 0
	for _, ms := range r.Millis {
		sum += ms
	}
	return sum / len(r.Millis)
}
