package ftl

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// A pattern is a regex entry with the options that follow its semicolons.
type pattern struct {
	re          *regexp.Regexp
	invert      bool
	types       []string // nil means all
	exceptTypes bool
	reply       string
}

func compilePattern(text string) (*pattern, problem) {
	parts := strings.Split(text, ";")
	p := &pattern{}
	for _, option := range parts[1:] {
		switch name, value, _ := strings.Cut(option, "="); strings.ToLower(name) {
		case "":
		case "invert":
			p.invert = true
		case "reply":
			p.reply = value
		case "querytype":
			value, p.exceptTypes = strings.CutPrefix(value, "!")
			p.types = strings.Split(strings.ToUpper(value), ",")
		default:
			return nil, problemf(`Invalid regex option "%s"`, option)
		}
	}
	re, bad := compileRegex(parts[0])
	if bad != "" {
		return nil, bad
	}
	p.re = re
	return p, ""
}

// compileRegex stands Go's dialect in for FTL's extended POSIX one. They agree
// on everything but back references and approximate matching.
func compileRegex(text string) (*regexp.Regexp, problem) {
	re, err := regexp.Compile("(?i)" + text)
	bad, isSyntax := errors.AsType[*syntax.Error](err)
	switch {
	case !isSyntax:
		return re, ""
	case bad.Code == syntax.ErrMissingBracket:
		return nil, "Missing ']'"
	case bad.Code == syntax.ErrMissingParen:
		return nil, "Missing ')'"
	}
	return nil, "Invalid regexp"
}

func (p *pattern) matchesName(name string) bool {
	return p != nil && p.re.MatchString(name) != p.invert
}

// matches tests the query type first; "invert" does not apply to it.
func (p *pattern) matches(name, qtype string) bool {
	return p != nil && (p.types == nil || slices.Contains(p.types, qtype) != p.exceptTypes) && p.matchesName(name)
}

// like returns a matcher for an SQL LIKE pattern, which ignores case and in
// which "%" is any text and "_" any character.
func like(pattern string) func(string) bool {
	pattern = strings.ToLower(pattern)
	return func(text string) bool {
		text = strings.ToLower(text)
		p, t := 0, 0
		afterPercent, retry := -1, 0
		for t < len(text) {
			switch {
			case p < len(pattern) && pattern[p] == '%':
				p++
				afterPercent, retry = p, t
			case p < len(pattern) && (pattern[p] == '_' || pattern[p] == text[t]):
				p, t = p+1, t+1
			case afterPercent >= 0:
				retry++
				p, t = afterPercent, retry
			default:
				return false
			}
		}
		return strings.Trim(pattern[p:], "%") == ""
	}
}
