package catalog

import "slices"

var reserved = []string{"external", "hold", "replica"}

func managed(tags []string) bool {
	return !slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(reserved, tag) })
}
