package pattern

import (
	"fmt"
	"slices"
	"strconv"

	"colony/core/life"
	"colony/core/pattern/internal/fault"
)

type (
	// SyntaxError is a fault at one line of a file.
	SyntaxError = fault.SyntaxError
	// AmbiguousError means that a line can be read in ways that give different patterns, so the user must choose.
	AmbiguousError = fault.AmbiguousError
	// Answer is one way to settle an [AmbiguousError]. [Options.With] applies it.
	Answer = fault.Answer
)

// The options that an [Answer] can name.
const (
	AliveOption = fault.AliveOption
	RuleOption  = fault.RuleOption
	WidthOption = fault.WidthOption
	SkipOption  = fault.SkipOption
	KeepOption  = fault.KeepOption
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
