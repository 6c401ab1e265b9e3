// Gen is the compiler behind `make regen`. It imports a box's published API
// into spec/, and writes generated/ and docs/tools.md from spec/ and overrides/.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
)

type options struct {
	root     string
	ftl      string
	opnsense string
	release  string
	check    bool
}

func main() {
	opts := options{root: "."}
	flag.StringVar(&opts.ftl, "ftl", "", "import FTL's specs from this `directory or URL` first")
	flag.StringVar(&opts.opnsense, "opnsense", "", "import OPNsense's reference from this `directory` first")
	flag.StringVar(&opts.release, "release", "", "the `name` of the release being imported")
	flag.BoolVar(&opts.check, "check", false, "write nothing, and fail if a file would change")
	flag.Parse()
	if err := run(opts, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run builds everything in memory first, so a failure changes no file.
func run(opts options, log io.Writer) error {
	out := files{}
	for box, from := range map[string]string{"pihole": opts.ftl, "opnsense": opts.opnsense} {
		if from == "" {
			continue
		}
		if err := importBox(opts, box, from, out); err != nil {
			return err
		}
	}
	if err := generate(opts.root, out, log); err != nil {
		return err
	}
	if opts.check {
		return out.check(opts.root)
	}
	return out.write(opts.root)
}
