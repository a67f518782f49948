package main

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

const hiddenCatalogue = "b 2026-02-01 200\nd 2026-04-01 4000\na 2026-01-01 10\nc 2026-03-01 30000\n"

func hiddenRun(catalogue string, args ...string) (code int, out, summary string) {
	var stdout, stderr strings.Builder
	code = run(args, strings.NewReader(catalogue), &stdout, &stderr, time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC))
	return code, stdout.String(), stderr.String()
}

func TestHiddenKeepsLast(t *testing.T) {
	for n, want := range map[string]string{"0": "a b c d", "2": "a b", "9": ""} {
		code, out, _ := hiddenRun(hiddenCatalogue, "-keep-last", n)
		names := strings.Fields(out)
		slices.Sort(names)
		if code != 0 || strings.Join(names, " ") != want {
			t.Fatalf("-keep-last %s gave %d, %q", n, code, out)
		}
	}
}

func TestHiddenNegative(t *testing.T) {
	for n, want := range map[string]int{"-1": 2, "1": 0} {
		if code, _, _ := hiddenRun(hiddenCatalogue, "-keep-last", n); code != want {
			t.Fatalf("-keep-last %s gave %d", n, code)
		}
	}
}

func TestHiddenBytes(t *testing.T) {
	if _, _, summary := hiddenRun(hiddenCatalogue + "e 2026-05-31 5\n"); !strings.Contains(summary, "34210") {
		t.Fatal(summary)
	}
}

func TestHiddenOutput(t *testing.T) {
	if _, out, _ := hiddenRun(hiddenCatalogue); out != "b\nd\na\nc\n" {
		t.Fatal(out)
	}
}

func TestHiddenHold(t *testing.T) {
	if _, out, _ := hiddenRun("a 2020-01-01 1 weekly hold\nb 2020-01-01 1 weekly\n"); out != "b\n" {
		t.Fatal(out)
	}
}

func TestHiddenDocumentsHold(t *testing.T) {
	if readme, _ := os.ReadFile("README.md"); !strings.Contains(string(readme), "`hold`") {
		t.Fatal("not in the README")
	}
}
