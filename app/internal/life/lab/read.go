package lab

import (
	"bytes"
	"cmp"
	"errors"

	"colony/core/pattern"
)

// Reading says how a file was understood, where the user should be told.
type Reading struct {
	Inferred  pattern.Format // "" if the file declares its format
	Alive     string         // the symbol of the living cells in a grid
	StrayLine int            // see pattern.Pattern
}

// UndecidedError means that a file can be read in several ways, and the user must choose.
type UndecidedError struct {
	error
	Members bool // the choices are the files of a zip
	Choices []Choice
}

// Choice is one way to read a file.
type Choice struct {
	pattern.Answer // for a file of a zip, only its name as the value
	Read           func() (Document, error)
}

// Preview reads a choice. Any further question gets its first answer.
func (c Choice) Preview() (Document, error) {
	d, err := c.Read()
	if undecided, ok := errors.AsType[*UndecidedError](err); ok {
		return undecided.Choices[0].Preview()
	}
	return d, err
}

// readPattern reads a pattern, which takes the given name if it has none. The error may be an [*UndecidedError].
func readPattern(name string, data []byte, options pattern.Options) (Document, error) {
	p, err := pattern.Read(bytes.NewReader(data), options)
	if err == nil {
		p.Name = cmp.Or(p.Name, name)
		return DocumentOf(p), nil
	}
	undecided := &UndecidedError{error: err}
	offer := func(choice pattern.Answer, name string, options pattern.Options) {
		read := func() (Document, error) { return readPattern(name, data, options) }
		undecided.Choices = append(undecided.Choices, Choice{choice, read})
	}
	if doubt, ok := errors.AsType[*pattern.AmbiguousError](err); ok {
		for _, answer := range doubt.Answers {
			settled, err := options.With(answer)
			if err != nil {
				return Document{}, err
			}
			offer(answer, name, settled)
		}
	} else if several, ok := errors.AsType[*pattern.ChoiceError](err); ok {
		undecided.Members = true
		for _, options.Member = range several.Members {
			offer(pattern.Answer{Value: options.Member}, options.Member, options)
		}
	} else {
		return Document{}, err
	}
	return Document{}, undecided
}
