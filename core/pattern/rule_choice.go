package pattern

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// ruleChoice decides a pattern's rule from the options, the lines that set one, and the text that mentions one.
type ruleChoice struct {
	given *life.Rule // by the options, or nil
	usual *life.Rule // of the format
	parse func(text string) (*life.Rule, error)
	loose bool // the file does not declare its format, so "23/36" and "born: 3" count as mentions

	text    string     // the rule as the file names it
	own     *life.Rule // the file's
	history bool       // a rule without marks replaces the file's History or Super, whose odd states are alive
	settled bool       // cells have been read
	hint    hint
}

// hint is a rule that a file speaks of, but does not plainly set.
type hint struct {
	line            int
	rule            string
	birth, survival string // from lines of their own
	countsLine      int
	worded          bool // a word names one of those, and not a letter that may mean anything
	doubtful        bool // one is in a comment
}

func (c *ruleChoice) chosen() *life.Rule { return cmp.Or(c.given, c.own, c.usual) }

// isOpen reports whether neither the options nor the file have set a rule.
func (c *ruleChoice) isOpen() bool { return c.text == "" && c.given == nil }

// set takes the rule that the file names.
func (c *ruleChoice) set(text string) (err error) {
	text = bare(strings.TrimSpace(text))
	if text == "" {
		return nil
	}
	c.text = text
	switch {
	case c.given != nil:
		own, err := life.ParseRule(text)
		c.history = err == nil && own.Marked() && !c.given.Marked()
	case c.settled:
		return errors.New("the rule must come before the cells")
	default:
		c.own, err = c.parse(text)
	}
	return err
}

// setOnce is set, but refuses a rule that differs from an earlier one.
func (c *ruleChoice) setOnce(text string) error {
	if text == "" || c.text == "" || c.given != nil {
		return c.set(text)
	}
	if second, err := c.parse(bare(text)); err != nil || second.String() != c.own.String() {
		return fmt.Errorf("the file names two rules, %q and %q", c.text, text)
	}
	return nil
}

// findMention looks for a rule in text that is otherwise passed over.
func (c *ruleChoice) findMention(line int, text []byte) {
	if c.hint.rule != "" || !c.isOpen() {
		return
	}
	rules := mentionedRules(text, c.loose)
	if named, ok := namedRule(lex.Trim(text)); ok {
		if rule, err := life.ParseRule(bare(named)); err == nil {
			rules = append(rules, rule.String())
		}
	}
	for _, rule := range rules {
		if rule != c.chosen().String() {
			c.hint.line, c.hint.rule = line, rule
			return
		}
	}
}

// findCounts gathers the halves of a rule that is given as "birth: 3" and "survival: 2, 3".
func (c *ruleChoice) findCounts(line int, text []byte, isComment bool) {
	text = text[:min(len(text), longestNote)]
	find := countsOf().FindSubmatchIndex
	for found := find(text); found != nil && c.loose; found = find(text) {
		h, digits := &c.hint, strings.NewReplacer(" ", "", ",", "").Replace(string(text[found[4]:found[5]]))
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

// applyCounts sets the rule that findCounts has found, or leaves it to be asked about.
func (c *ruleChoice) applyCounts() error {
	h := &c.hint
	whole := h.birth != "" && h.survival != ""
	if c.text != "" || !whole && !h.worded {
		return nil
	}
	rule, err := life.ParseRule("B" + cmp.Or(h.birth, "3") + "/S" + cmp.Or(h.survival, "23"))
	switch {
	case err != nil:
		return fault.At(h.countsLine, err)
	case whole && !h.doubtful && !c.settled:
		return c.set(rule.String())
	case h.rule == "" && rule.String() != c.chosen().String():
		h.line, h.rule = h.countsLine, rule.String()
	}
	return nil
}

// ask returns an error if the file sets no rule, and speaks of one that it would not run under.
func (c *ruleChoice) ask() error {
	if err := c.applyCounts(); err != nil || c.hint.rule == "" || !c.isOpen() {
		return err
	}
	usual := c.chosen().String()
	doubt := fmt.Sprintf("the pattern may be meant for %s, which is mentioned here, or for %s", c.hint.rule, usual)
	return fault.Ask(c.hint.line, doubt, RuleOption, c.hint.rule, usual)
}
