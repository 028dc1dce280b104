package workshop

import (
	"regexp"
	"strconv"
	"strings"
)

func numeral(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// weightLine matches a line that sets a weight to a plain number, as a slider does.
func weightLine(feature string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)^weights\.` + feature + ` *= *(-?[\d.]+) *(?:--.*)?$`)
}

// withWeight returns a script with the line that sets a weight changed, or added at the end.
func withWeight(text, feature string, weight float64) string {
	if found := weightLine(feature).FindAllStringSubmatchIndex(text, -1); found != nil {
		last := found[len(found)-1]
		return text[:last[2]] + numeral(weight) + text[last[3]:]
	}
	text = strings.TrimRight(text, "\n")
	if lastLine := text[strings.LastIndexByte(text, '\n')+1:]; !strings.HasPrefix(lastLine, "weights.") {
		text += "\n"
	}
	return strings.TrimLeft(text+"\nweights."+feature+" = "+numeral(weight)+"\n", "\n")
}

// withParam returns a script with a parameter's default changed. It reports false if no call of
// param has that name and a plain number.
func withParam(text, name string, value float64) (string, bool) {
	call := regexp.MustCompile(`\bparam\s*\(\s*["']` + regexp.QuoteMeta(name) + `["']\s*,\s*([-+\d.eE]+)\s*,`)
	for _, at := range call.FindAllStringSubmatchIndex(text, -1) {
		if before := text[strings.LastIndexByte(text[:at[0]], '\n')+1 : at[0]]; !strings.Contains(before, "--") {
			if old, err := strconv.ParseFloat(text[at[2]:at[3]], 64); err == nil && old == value {
				return text, true
			}
			return text[:at[2]] + numeral(value) + text[at[3]:], true
		}
	}
	return text, false
}

// asCopy replaces the description of the original, if the text still begins with it.
func asCopy(text, original, name string) string {
	first, _, _ := strings.Cut(original, "\n")
	if rest, kept := strings.CutPrefix(text, first+"\n"); kept && strings.HasPrefix(first, "--") {
		return "-- " + tr.T("My version of %s.", name) + "\n" + rest
	}
	return text
}
