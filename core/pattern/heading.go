package pattern

import (
	"bytes"
	"fmt"
	"strings"

	"colony/core/life"
)

var (
	ruleLine     = lazyRegexp(`(?i)^["']?(rule ?(?:s|set|string)?|правил[оа]|reglas?)["']?(\s*[:=,;\t]\s*|\s+)["']?([^\s"']*[^\s"',;.])["',;.\s]*$`)
	ruleNotation = lazyRegexp(`(?i)\b(B\d*/S\d*|S\d*/B\d*)(/C?\d+)?[HV]?(:[TPKCS][\d,*+-]*\d)?([^\w/-]|$)`)
)

// namedRule returns the rule of a line such as "Rule: B36/S23", or of one that is only a rule.
func namedRule(text []byte) (string, bool) {
	text = bytes.TrimRight(text[:min(len(text), 600)], ",; \t")
	if found := ruleLine().FindSubmatch(text); found != nil { // "Rules apply" names none
		_, err := life.ParseRule(string(found[3]))
		return string(found[3]), err == nil || len(trim(found[2])) > 0 || bytes.ContainsRune(found[3], '/')
	}
	if bytes.ContainsRune(text, '/') && !bytes.ContainsFunc(text, isBlank) && bytes.ContainsAny(text[:1], "BbSs") {
		_, err := life.ParseRule(string(text))
		return string(text), err == nil || ruleNotation().Match(text)
	}
	return "", false
}

// mentionedRule returns a rule that stands among other words.
func mentionedRule(text []byte) (string, bool) {
	text = text[:min(len(text), 600)]
	found := ruleNotation().FindSubmatchIndex(text)
	if found == nil {
		return "", false
	}
	return string(text[found[0]:found[len(found)-2]]), true
}

// ruleOfLine returns the rule that a heading or a comment sets.
func ruleOfLine(line []byte) (string, bool) {
	if !isComment(line) {
		if rule, ok := namedRule(line); ok {
			return rule, true
		}
		return mentionedRule(line)
	}
	switch letter, rest := tag(line); {
	case line[0] != '#':
	case letter == 'R' || letter == 'r':
		return string(rest), len(rest) > 0 && !bytes.ContainsFunc(rest, isBlank)
	case letter != 0:
		return "", false
	}
	return namedRule(trim(bytes.TrimLeft(line, "#!/%")))
}

// takeRule obeys a line that sets the rule. A file that sets two is refused.
func (p *parser) takeRule(line []byte) (taken bool, err error) {
	rule, ok := ruleOfLine(line)
	switch {
	case !ok || strings.EqualFold(rule, p.ruleText):
		return ok, nil
	case p.ruleText != "" && p.options.Rule == nil:
		return true, fmt.Errorf("the file names two rules, %q and %q", p.ruleText, rule)
	}
	return true, p.setRule(rule)
}

// heading keeps a line of text that stands above or below a typed pattern.
func (p *parser) heading(line []byte) error {
	if _, err := p.takeRule(line); err != nil {
		return err
	}
	text := trim(bytes.TrimRight(line, "=:,; \t"))
	if _, only := namedRule(line); only || len(text) == 0 {
		return nil
	}
	if len(p.Headings) < maxComments {
		p.Headings = append(p.Headings, printable(string(text)))
	}
	if p.Name == "" && word().Match(text) && !sizeWord().Match(text) {
		p.Name = printable(string(text))
	} else {
		p.comment(text)
	}
	return nil
}

// typedRemark keeps a comment of a typed pattern.
func (p *parser) typedRemark(line []byte) error {
	if taken, err := p.takeRule(line); taken {
		return err
	}
	if rule, ok := mentionedRule(line); ok && p.Inferred && p.mentioned == "" {
		p.mentioned = rule
	}
	if line[0] == '#' {
		p.remark(line)
	} else {
		p.plaintextRemark(trim(bytes.TrimPrefix(line[1:], []byte("/"))))
	}
	return nil
}

// warnOfMentionedRule points out a rule in a comment that the pattern does not run under.
func (p *parser) warnOfMentionedRule() {
	if p.mentioned == "" || p.ruleText != "" || p.options.Rule != nil {
		return
	}
	if rule, err := life.ParseRule(p.mentioned); err == nil && rule.String() != p.Universe.Rule().String() {
		p.warn(fmt.Sprintf("a comment mentions the rule %s, which is not used", p.mentioned))
	}
}
