package pattern

import (
	"fmt"
	"slices"
	"strconv"

	"colony/core/life"
)

// AmbiguousError means that a line can be read in ways that give different patterns, so the user must choose.
// Where it has only one answer, the other way is that the file is damaged.
type AmbiguousError struct {
	Line    int    // from 1
	Doubt   string // in words
	Answers []Answer
}

func (e *AmbiguousError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Doubt) }

// Answer is one way to settle an [AmbiguousError]. [Options.With] applies it.
type Answer struct {
	Option Option
	Value  string
}

// Option names a field of [Options].
type Option string

// The options that settle a doubt.
const (
	AliveOption Option = "alive"
	RuleOption  Option = "rule"
	WidthOption Option = "width"
	SkipOption  Option = "skip"
	KeepOption  Option = "keep"
)

// With returns the options with an answer added.
func (o Options) With(answer Answer) (_ Options, err error) {
	switch answer.Option {
	case AliveOption:
		o.Alive = answer.Value
		return o, nil
	case RuleOption:
		o.Rule, err = life.ParseRule(answer.Value)
		return o, err
	}
	n, err := strconv.Atoi(answer.Value)
	switch answer.Option {
	case WidthOption:
		o.Width = n
	case SkipOption:
		o.Skip = append(slices.Clip(o.Skip), n)
	case KeepOption:
		o.Keep = append(slices.Clip(o.Keep), n)
	default:
		err = fmt.Errorf("there is no option %q", answer.Option)
	}
	return o, err
}
