package opnsense

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// From 26.1 the legacy rules can be exported, as a file that is nearly CSV:
//
//	@uuid;enabled;…;description;source_not;source_net;source_port;destination_not;…
//	;1;…;"Say \"hi\" to C:\";0;lan;;0;any;
//	;0;…;"No source";0;nas;445
//
//   - The separator is a comma in the first 26.1, and a semicolon later.
//   - A quote after a backslash is not doubled, so encoding/csv misreads it.
//   - A rule without a source or a destination lacks those three columns, and
//     the header names only the columns of the first rule.
//   - Without legacy rules the file is empty.

// LoneSide prefixes the columns of a record that has a source or a destination, and does not say which.
const LoneSide = "side"

// SideSuffixes end the names of the three columns of a source or a destination.
var SideSuffixes = []string{"_not", "_net", "_port"}

// exportAsJSON turns the export into a list of records, so that the layers above see only JSON.
func exportAsJSON(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if err != nil || req.Op != opnsense.OpExportLegacyRules || reply.Status != http.StatusOK {
			return reply, err
		}
		if !strings.HasPrefix(reply.Header.Get("Content-Type"), "text/csv") {
			return reply, nil
		}
		records, err := readExport(string(reply.Body))
		if err != nil {
			return nil, fmt.Errorf("the firewall's export of its legacy rules cannot be read: %w", err)
		}
		reply.Body = rest.JSON(records)
		return reply, nil
	}
}

func readExport(text string) ([]map[string]string, error) {
	records := []map[string]string{}
	if text == "" {
		return records, nil
	}
	at := strings.IndexAny(text, ";,")
	if at < 0 {
		return nil, errors.New("it has no header")
	}
	separator := text[at]
	header, text, err := readLine(text, separator)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(header, field.RuleAction) {
		return nil, errors.New("it has no header")
	}
	for text != "" {
		var values []string
		values, text, err = readLine(text, separator)
		if err != nil {
			return nil, err
		}
		names := header
		if len(records) > 0 {
			names = columnsFor(header, len(values))
		}
		if len(names) != len(values) {
			return nil, fmt.Errorf("rule %d has %d columns, and the header %d", len(records)+1, len(values), len(header))
		}
		record := map[string]string{}
		for i, name := range names {
			record[name] = values[i]
		}
		records = append(records, record)
	}
	return records, nil
}

// columnsFor names the columns of a record that has count of them.
func columnsFor(header []string, count int) []string {
	both := sideColumns("source", "destination")
	common := slices.DeleteFunc(slices.Clone(header), func(name string) bool { return slices.Contains(both, name) })
	switch extra := count - len(common); {
	case extra == len(SideSuffixes):
		return append(common, sideColumns(LoneSide)...)
	case count == len(header):
		return header
	case extra == len(both):
		return append(common, both...)
	}
	return common
}

func sideColumns(sides ...string) (names []string) {
	for _, side := range sides {
		for _, suffix := range SideSuffixes {
			names = append(names, side+suffix)
		}
	}
	return names
}

// readLine returns the values of the first record, and the text after it.
func readLine(text string, separator byte) (values []string, after string, err error) {
	for {
		var value string
		if strings.HasPrefix(text, `"`) {
			value, text = readQuoted(text[1:], separator)
		} else if end := strings.IndexAny(text, string(separator)+"\n"); end >= 0 {
			value, text = text[:end], text[end:]
		}
		values = append(values, value)
		switch {
		case strings.HasPrefix(text, "\n"):
			return values, text[1:], nil
		case text == "" || text[0] != separator:
			return nil, "", errors.New("it ends in the middle of a rule")
		}
		text = text[1:]
	}
}

// readQuoted returns the value that text begins with, and what follows its closing quote.
func readQuoted(text string, separator byte) (value, after string) {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			after = text[i+1:]
			switch escaped := i > 0 && text[i-1] == '\\'; {
			case escaped && !endsValue(after, separator):
			case !escaped && strings.HasPrefix(after, `"`):
				i++
			default:
				return out.String(), after
			}
		}
		out.WriteByte(text[i])
	}
	return out.String(), ""
}

// endsValue reports whether a quote after a backslash closes its value. It does when the
// rest of the line is whole columns that begin with a flag, as those after a description do.
func endsValue(after string, separator byte) bool {
	line, _, _ := strings.Cut(after, "\n")
	columns := strings.Split(line, string(separator))
	startsWithFlag := len(columns) > 1 && columns[0] == "" && (columns[1] == "0" || columns[1] == "1")
	return line == "" || startsWithFlag && strings.Count(line, `"`)%2 == 0
}
