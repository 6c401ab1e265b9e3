// Gen is the compiler behind `make regen` and `make spec-diff`. It imports a box's published
// API into spec/, and writes generated/ and docs/tools.md from spec/ and overrides/.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
)

type options struct {
	root     string
	ftl      string
	opnsense string
	release  string
	check    bool
	diff     bool
	base     string
	format   string
}

func main() {
	opts := options{root: "."}
	flag.StringVar(&opts.ftl, "ftl", "", "import FTL's specs from this `directory or URL` first")
	flag.StringVar(&opts.opnsense, "opnsense", "", "import OPNsense's reference from this `directory` first")
	flag.StringVar(&opts.release, "release", "", "the `name` of the release being imported")
	flag.BoolVar(&opts.check, "check", false, "write nothing, and fail if a file would change")
	flag.BoolVar(&opts.diff, "diff", false, "write nothing, report what the import would change, and fail if that needs attention")
	flag.StringVar(&opts.base, "base", "", "with -diff, compare with this `source` instead of the committed contract")
	flag.StringVar(&opts.format, "format", "text", "the report's format: text or markdown")
	flag.Parse()
	if err := run(opts, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (o options) validate() error {
	switch both := o.ftl != "" && o.opnsense != ""; {
	case !slices.Contains([]string{"", "text", "markdown"}, o.format):
		return fmt.Errorf("FORMAT is text or markdown, not %q", o.format)
	case o.diff && o.ftl == "" && o.opnsense == "":
		return errors.New("nothing to compare: give FTL=<directory or URL> or OPNSENSE=<directory>")
	case o.base != "" && !o.diff:
		return errors.New("BASE is for `make spec-diff`")
	case both && o.base+o.release != "":
		return errors.New("BASE and RELEASE belong to one box: give FTL or OPNSENSE, not both")
	}
	return nil
}

// run builds everything in memory first, so a failure changes no file.
func run(opts options, log io.Writer) error {
	if err := opts.validate(); err != nil {
		return err
	}
	out := files{}
	sources := map[string]string{"pihole": opts.ftl, "opnsense": opts.opnsense}
	var findings []error
	for _, box := range boxes {
		if sources[box] == "" {
			continue
		}
		if err := importBox(opts, box, sources[box], out); err != nil {
			return err
		}
		report, err := compare(opts, box, out)
		if err != nil {
			return err
		}
		fmt.Fprintln(log, report.Render(opts.format == "markdown"))
		findings = append(findings, report.Err())
		if opts.diff && opts.base == "" { // with a base, neither release is being taken
			findings = append(findings, rehearse(opts.root, box, out))
		}
	}
	if opts.diff {
		return errors.Join(findings...)
	}
	if err := generate(opts.root, out, log); err != nil {
		return err
	}
	if opts.check {
		return out.check(opts.root)
	}
	return out.write(opts.root)
}
