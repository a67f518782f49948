package main

import (
	"fmt"
	"io"
	"os"

	"example.com/logscan/access"
	"example.com/logscan/stats"
)

func main() {
	os.Exit(run(os.Stdin, os.Stdout, os.Stderr))
}

func run(in io.Reader, out, errs io.Writer) int {
	requests, err := access.Read(in)
	if err != nil {
		fmt.Fprintln(errs, err)
		return 1
	}
	for _, row := range stats.ByPath(requests) {
		fmt.Fprintf(out, "%s requests=%d errors=%d mean=%d\n", row.Path, len(row.Millis), row.Errors, row.Mean())
	}
	return 0
}
