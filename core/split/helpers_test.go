package split_test

import (
	"testing"

	"colony/core/split"
)

func rules(t *testing.T, settings string) split.Rules {
	t.Helper()
	r, err := split.Standard().With(settings)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func start(t *testing.T, settings string) split.Position {
	t.Helper()
	p, err := split.Start(rules(t, settings))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func parse(t *testing.T, settings, text string) split.Position {
	t.Helper()
	p, err := split.ParsePosition(rules(t, settings), text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func try(t *testing.T, p split.Position, text string) (split.Position, error) {
	t.Helper()
	m, err := split.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.Play(m)
}
