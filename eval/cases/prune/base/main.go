package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"example.com/prune/catalog"
	"example.com/prune/policy"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, time.Now()))
}

func run(args []string, in io.Reader, out, errs io.Writer, now time.Time) int {
	var rules policy.Rules
	flags := flag.NewFlagSet("prune", flag.ContinueOnError)
	flags.SetOutput(errs)
	flags.IntVar(&rules.MaxAgeDays, "max-age", 30, "delete snapshots older than this many days")
	if flags.Parse(args) != nil {
		return 2
	}
	if err := rules.Validate(); err != nil {
		fmt.Fprintln(errs, err)
		return 2
	}
	snapshots, err := catalog.Read(in)
	if err != nil {
		fmt.Fprintln(errs, err)
		return 1
	}
	doomed := rules.Expired(snapshots, now)
	for _, s := range doomed {
		fmt.Fprintln(out, s.Name)
	}
	fmt.Fprintf(errs, "%d to delete\n", len(doomed))
	return 0
}
