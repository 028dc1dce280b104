// Package fault has the errors that the readers of pattern files share. Package pattern exports them.
package fault

import "fmt"

// SyntaxError is a fault at one line of a file.
type SyntaxError struct {
	Line int // from 1
	Err  error
}

// At returns a [*SyntaxError].
func At(line int, err error) error { return &SyntaxError{line, err} }

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *SyntaxError) Unwrap() error { return e.Err }

// AmbiguousError means that a line can be read in ways that give different patterns, so the user must choose.
// Where it has only one answer, the other way is that the file is damaged.
type AmbiguousError struct {
	Line    int    // from 1
	Doubt   string // in words
	Answers []Answer
}

func (e *AmbiguousError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Doubt) }

// Answer is one way to settle an [AmbiguousError].
type Answer struct {
	Option Option
	Value  string
}

// Option names an option of reading, as its flag does.
type Option string

// The options that settle a doubt.
const (
	AliveOption Option = "alive"
	RuleOption  Option = "rule"
	WidthOption Option = "width"
	SkipOption  Option = "skip"
	KeepOption  Option = "keep"
)

// Ask returns a question whose answers are values of one option.
func Ask[T int | string](line int, doubt string, option Option, values ...T) *AmbiguousError {
	question := &AmbiguousError{Line: line, Doubt: doubt}
	for _, value := range values {
		question.Answers = append(question.Answers, Answer{option, fmt.Sprint(value)})
	}
	return question
}
