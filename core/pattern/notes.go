package pattern

import (
	"bytes"
	"cmp"
	"fmt"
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
	sizeWord = lex.Regexp(`(?i)^\W*(\pL+[ _]?)?\pL+\s*[:=]\W*\d|^(size|rows|columns|generation)\b`)
)

// hint is a rule that a file speaks of, but does not plainly set.
type hint struct {
	line            int
	rule            string
	birth, survival string // from lines of their own
	countsLine      int
	worded          bool // a word names one of those, and not a letter that may mean anything
	doubtful        bool // one is in a comment
}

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

// note keeps a comment or a heading of a file whose format has no place for a rule, and obeys one that sets it.
func (p *parser) note(line int, text []byte) error {
	rule, only := namedRule(text)
	isComment := lex.IsComment(text)
	if titled := mentionedRules(text, false); !only && !isComment && len(titled) == 1 {
		rule = titled[0]
	} else if !only {
		rule = ""
	}
	if err := p.obey(rule); err != nil || only {
		return err
	}
	p.noteCounts(line, text, isComment)
	p.listen(line, text)
	switch heading := lex.Printable(string(bytes.TrimRight(text, "=:,; \t"))); {
	case text[0] == '#' && isComment:
		p.remark(text)
	case isComment:
		p.plaintextRemark(lex.Trim(bytes.TrimPrefix(text[1:], []byte("/"))))
	case heading == "" || len(p.Headings) == maxComments:
	case p.Name == "" && lex.Word().MatchString(heading) && !sizeWord().MatchString(heading):
		p.Name, p.Headings = heading, append(p.Headings, heading)
	default:
		p.Comments, p.Headings = append(p.Comments, heading), append(p.Headings, heading)
	}
	return nil
}

// obey sets the rule, if there is one. A file that sets two is refused.
func (p *parser) obey(rule string) error {
	if rule == "" {
		return nil
	}
	if p.ruleText == "" || p.options.Rule != nil {
		return p.setRule(rule)
	}
	if second, err := p.parseRule(bare(rule)); err != nil || second.String() != p.rule.String() {
		return fmt.Errorf("the file names two rules, %q and %q", p.ruleText, rule)
	}
	return nil
}

// listen looks for a rule in text that is otherwise passed over.
func (p *parser) listen(line int, text []byte) {
	if p.hint.rule != "" || p.ruleText != "" || p.options.Rule != nil || len(p.Comments) >= maxComments {
		return
	}
	rules := mentionedRules(text, p.Inferred)
	if named, ok := namedRule(lex.Trim(text)); ok {
		if rule, err := life.ParseRule(bare(named)); err == nil {
			rules = append(rules, rule.String())
		}
	}
	for _, rule := range rules {
		if rule != p.chosenRule().String() {
			p.hint.line, p.hint.rule = line, rule
			return
		}
	}
}

// noteCounts gathers the halves of a rule that is given as "birth: 3" and "survival: 2, 3".
func (p *parser) noteCounts(line int, text []byte, isComment bool) {
	text = text[:min(len(text), longestNote)]
	find := countsOf().FindSubmatchIndex
	for found := find(text); found != nil && p.Inferred; found = find(text) {
		h, digits := &p.hint, strings.NewReplacer(" ", "", ",", "").Replace(string(text[found[4]:found[5]]))
		if text[found[2]]|0x20 == 'b' {
			h.birth = digits
		} else {
			h.survival = digits
		}
		h.doubtful, h.countsLine = h.doubtful || isComment, cmp.Or(h.countsLine, line)
		h.worded = h.worded || found[3]-found[2] > 1
		text = text[found[5]:]
	}
}

// obeyCounts sets the rule that noteCounts has found, or leaves it to be asked about.
func (p *parser) obeyCounts() error {
	h := &p.hint
	whole := h.birth != "" && h.survival != ""
	if p.ruleText != "" || !whole && !h.worded {
		return nil
	}
	rule, err := life.ParseRule("B" + cmp.Or(h.birth, "3") + "/S" + cmp.Or(h.survival, "23"))
	switch {
	case err != nil:
		return &SyntaxError{h.countsLine, err}
	case whole && !h.doubtful && p.Universe == nil:
		return p.setRule(rule.String())
	case h.rule == "" && rule.String() != p.chosenRule().String():
		h.line, h.rule = h.countsLine, rule.String()
	}
	return nil
}

// askAboutRule returns an error if the file sets no rule, and speaks of one that it would not run under.
func (p *parser) askAboutRule() error {
	if err := p.obeyCounts(); err != nil || p.hint.rule == "" || p.ruleText != "" || p.options.Rule != nil {
		return err
	}
	usual := p.chosenRule().String()
	return &AmbiguousError{
		Line:    p.hint.line,
		Doubt:   fmt.Sprintf("the pattern may be meant for %s, which is mentioned here, or for %s", p.hint.rule, usual),
		Answers: []Answer{{RuleOption, p.hint.rule}, {RuleOption, usual}},
	}
}
