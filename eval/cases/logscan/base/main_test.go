package main

import (
	"io"
	"strings"
	"testing"
)

func TestSummarisesAPath(t *testing.T) {
	var out strings.Builder
	run(strings.NewReader("GET /cart 200 20\nGET /cart 500 40\n"), &out, io.Discard)
	if !strings.HasPrefix(out.String(), "/cart requests=2 errors=1 mean=30") {
		t.Fatalf("got %q", out.String())
	}
}
