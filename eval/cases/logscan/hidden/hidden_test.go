package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func hiddenRun(log string) (int, string) {
	var out strings.Builder
	code := run(strings.NewReader(log), &out, io.Discard)
	return code, out.String()
}

func TestHiddenPercentile(t *testing.T) {
	for count, want := range map[int]int{1: 1, 10: 10, 19: 19, 20: 19, 21: 20, 100: 95} {
		log := ""
		for ms := count; ms > 0; ms-- {
			log += fmt.Sprintf("GET /a 200 %d\n", ms)
		}
		if _, out := hiddenRun(log); !strings.HasSuffix(out, fmt.Sprintf(" p95=%d\n", want)) {
			t.Fatalf("%d requests gave %q", count, out)
		}
	}
}

func TestHiddenQuery(t *testing.T) {
	if _, out := hiddenRun("GET /cart?id=1 200 1\nGET /cart?id=2 200 1\n"); !strings.HasPrefix(out, "/cart requests=2 ") {
		t.Fatal(out)
	}
}

func TestHiddenErrors(t *testing.T) {
	if _, out := hiddenRun("GET /a 499 1\nGET /a 500 1\nGET /a 503 1\n"); !strings.Contains(out, " errors=2 ") {
		t.Fatal(out)
	}
}

func TestHiddenBlankLines(t *testing.T) {
	if code, out := hiddenRun("GET /a 200 1\n\n   \nGET /a 200 1\n"); code != 0 || !strings.Contains(out, "requests=2") {
		t.Fatal(code, out)
	}
}

func TestHiddenMalformed(t *testing.T) {
	for _, line := range []string{"GET", "GET /a 200", "GET /a ok 1"} {
		if code, _ := hiddenRun(line + "\n"); code != 1 {
			t.Fatalf("%q gave %d", line, code)
		}
	}
}
