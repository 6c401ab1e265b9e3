package redact

import (
	"math"
	"strings"
)

// A token is told from a name by which describes it in fewer bits: a model of how people write
// names, or a draw of each character from the alphabet that it uses.

// nextLetter holds the bits that a letter costs after another in one word: a row for the first
// letter, and a column for the second. They were counted in English and in the addresses of public lists.
var nextLetter = [26]string{
	"85448758586343859343568857", // a
	"36673788477287369459489959", // b
	"38773983583587379464589968", // c
	"35752766398665379538467969", // d
	"46435667897453769234966579", // e
	"37974499299476399464497779", // f
	"37872654387575399356496967", // g
	"26962988389778279575598869", // h
	"47445658897452458533759797", // i
	"26863688566856358446486588", // j
	"45772676379475467437597957", // k
	"37952878297488379854576959", // l
	"25872886388758349858588968", // m
	"46533637496675489833678878", // n
	"66457658676443559345454768", // o
	"36673775489488358344578768", // p
	"57775777777755777774157777", // q
	"37552769395655379544467959", // r
	"57473794485566448742587959", // s
	"38572894399598469435576858", // t
	"54554858596443949333889798", // u
	"37891999299896467679997779", // v
	"29663794399775469539695979", // w
	"46464666388576538862858556", // x
	"35664796596365339634575975", // y
	"35772775357774377757477754", // z
}

// shortestToken is the length below which a token cannot be told from an abbreviation.
const shortestToken = 8

// looksRandom reports whether letters and digits, with any separators between them, are likelier drawn than written.
func looksRandom(s string) bool {
	const margin = 4 // in bits, since far more of what is in an address is a name
	var written float64
	var lower, upper, digits, n float64
	hex := true
	last, beforeLast := byte('-'), byte('-')
	for _, c := range []byte(s) {
		switch {
		case isLower(c):
			lower = 26
		case isUpper(c):
			upper = 26
		case isDigit(c):
			digits = 10
		default:
			last, beforeLast = c, last
			continue
		}
		hex = hex && strings.IndexByte("0123456789abcdefABCDEF", c) >= 0
		written, n = written+nameBits(beforeLast, last, c), n+1
		last, beforeLast = c, last
	}
	alphabet := lower + upper + digits
	if hex {
		alphabet = min(alphabet, 16)
	}
	return n >= shortestToken && lower+upper > 0 && written > n*math.Log2(alphabet)+margin
}

// nameBits returns what a letter or digit costs in a name, after the two characters before it.
func nameBits(beforeLast, last, c byte) float64 {
	const anyLetter, anyDigit = 4.5, 3.3
	afterLetter := isLower(last) || isUpper(last)
	switch {
	case isDigit(c) && afterLetter:
		return anyDigit + 6
	case isDigit(c) && isDigit(last):
		return anyDigit + 0.7
	case isDigit(c):
		return anyDigit + 2
	case isDigit(last):
		return anyLetter + 6
	case !afterLetter:
		return anyLetter
	case isUpper(c) && isLower(last) && isLower(beforeLast): // a new word
		return anyLetter + 4
	case isUpper(c) && isLower(last):
		return anyLetter + 7
	}
	const toLower = 'a' - 'A'
	bits := float64(nextLetter[(last|toLower)-'a'][(c|toLower)-'a'] - '0')
	switch {
	case isUpper(last) && isUpper(beforeLast) && isLower(c): // a word after an abbreviation
		return bits + 4
	case isUpper(c) && !isUpper(beforeLast):
		return bits + 2
	}
	return bits
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
