package pattern

import (
	"bytes"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// longestNote is how much of a line is searched for a rule.
const longestNote = 600

const ascending = `(?:0?1?2?3?4?5?6?7?8?)`

var (
	ruleLine = lex.Regexp(`(?i)^["']?(rule ?(?:s|set|string)?|правил[оа]|reglas?)["']?(\s*[:=,;\t]\s*|\s+)` +
		`["']?([^\s"']*[^\s"',;.])["',;.\s]*$`)
	// notation is a rule that nothing else looks like, and looseNotation one that may be a date or a title.
	notation      = lex.Regexp(`(?i)\b(B(\d[\w-]*)?/S|S(\d[\w-]*)?/B|B\d+S\d|R\d+,C\d+,)([\w/:,.*+-]*[\w*])?`)
	looseNotation = lex.Regexp(`(?i)(?:^|[^\w/.])(` + ascending + `/` + ascending + `(/\d{1,3})?[HV]?` +
		`|High ?Life|Day ?& ?Night|Brian'?s ?Brain|^Seeds$)(?:$|[^\w/])`)
	// countsOf finds "birth: 3, 6" and "S23".
	countsOf = lex.Regexp(`(?i)\b(b|birth|born|s|surviv\pL*)["']?\s*[:=]?\s*[\[({]?\s*` +
		`([0-8](?:[ ,]*[0-8])*)\s*(?:$|[,;/\])}]|\bs|\bb)`)
)

// namedRule returns the rule of a line such as "Rule: B36/S23" or "#R 23/36", or of one that is only a rule.
func namedRule(line []byte) (string, bool) {
	if lex.IsComment(line) {
		switch letter, rest := tag(line); {
		case line[0] != '#':
		case letter == 'R' || letter == 'r':
			return string(rest), len(rest) > 0 && !bytes.ContainsFunc(rest, lex.IsBlank)
		case letter != 0:
			return "", false
		}
	}
	text := lex.Trim(bytes.TrimLeft(bytes.TrimRight(line[:min(len(line), longestNote)], ",; \t"), "#!/%"))
	if found := ruleLine().FindSubmatch(text); found != nil { // "Rules apply" names none
		_, err := life.ParseRule(bare(string(found[3])))
		return string(found[3]), err == nil || len(lex.Trim(found[2])) > 0 || bytes.ContainsAny(found[3], "/0123456789")
	}
	return string(text), len(text) > 0 && len(notation().Find(text)) == len(text)
}

// bare removes the brackets or quotes round a rule.
func bare(rule string) string { return strings.Trim(rule, "[]()<>{}\"' \t") }

// mentionedRules returns the rules that stand among other words, in their usual spelling.
func mentionedRules(text []byte, loosely bool) (rules []string) {
	text = text[:min(len(text), longestNote)]
	candidates := notation().FindAll(text, -1)
	if loosely {
		for _, found := range looseNotation().FindAllSubmatch(text, -1) {
			if len(found[1]) > len("1/4") {
				candidates = append(candidates, found[1])
			}
		}
	}
	for _, candidate := range candidates {
		for end := len(candidate); end > 0; end = bytes.LastIndexAny(candidate[:end], "/:,.") {
			if rule, err := life.ParseRule(string(candidate[:end])); err == nil {
				rules = append(rules, rule.String())
				break
			}
		}
	}
	return rules
}
