package scripttext

import (
	"regexp"
	"slices"
	"sync"
)

// template recognises the messages that one format can give.
type template struct {
	format  string
	pattern *regexp.Regexp
	verbs   []string
}

var (
	verb = regexp.MustCompile(`%[sv]`)

	messageTemplates = sync.OnceValue(func() []template { return compile(messages) })
	partTemplates    = sync.OnceValue(func() []template { return append(compile(values), messageTemplates()...) })
)

// compile puts the longest formats first, as a short one may also match the message of a longer.
func compile(formats []string) []template {
	templates := make([]template, len(formats))
	for i, format := range formats {
		pattern := "^" + verb.ReplaceAllLiteralString(regexp.QuoteMeta(format), "(.*?)") + "$"
		templates[i] = template{format, regexp.MustCompile(pattern), verb.FindAllString(format, -1)}
	}
	slices.SortStableFunc(templates, func(a, b template) int { return len(b.format) - len(a.format) })
	return templates
}

func translate(english string, templates []template) string {
	for _, t := range templates {
		match := t.pattern.FindStringSubmatch(english)
		if match == nil {
			continue
		}
		var parts []any
		for i, part := range match[1:] {
			if t.verbs[i] == "%v" {
				part = translate(part, partTemplates())
			}
			parts = append(parts, part)
		}
		return tr.T(t.format, parts...)
	}
	return english
}
