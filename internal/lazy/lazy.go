// Package lazy compiles a regex when it is first used, so that starting does not pay for it.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that gives the compiled regex. That function panics if the regex is invalid.
func Regexp(regex string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(regex) })
}
