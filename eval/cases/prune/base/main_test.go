package main

import (
	"io"
	"strings"
	"testing"
	"time"
)

func TestPrintsOldSnapshots(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader("old 2026-01-01 10\nnew 2026-05-30 10\n")
	run(nil, in, &out, io.Discard, time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC))
	if out.String() != "old\n" {
		t.Fatalf("got %q", out.String())
	}
}
