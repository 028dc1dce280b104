package play

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"colony/app/internal/text/i18n"
	"colony/core/split"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// IsYou reports whether a seat is that of the only person in the game.
func (s Setup) IsYou(seat int) bool { return slices.Equal(s.People(), []int{seat}) }

// SeatName returns what a seat is called.
func (s Setup) SeatName(seat int) string {
	switch {
	case s.Sides.Names[seat] != "":
		return s.Sides.Names[seat]
	case s.IsYou(seat):
		return tr.T("You")
	case !s.Computer[seat]:
		return tr.T("Player %d", seat+1)
	case len(s.People()) == s.Rules.Players-1:
		return tr.T("Computer")
	}
	return tr.T("Computer %d", seat+1)
}

// Result says how a finished game ended.
func (g *Game) Result() string {
	p := g.Position()
	leaders := p.Leaders()
	winner := leaders[0]
	switch lead := p.Standing(winner).Lead; {
	case len(leaders) > 1 && len(leaders) < p.Players():
		names := make([]string, len(leaders))
		for i, seat := range leaders {
			names[i] = g.SeatName(seat)
		}
		return tr.T("A draw: %s", strings.Join(names, ", "))
	case len(leaders) > 1:
		return tr.T("A draw")
	case lead == 0 && g.IsYou(winner):
		return tr.T("You win with the largest herd!")
	case lead == 0:
		return tr.T("%s wins with the largest herd", g.SeatName(winner))
	case g.IsYou(winner):
		return tr.T("You win by %d!", lead)
	default:
		return tr.T("%s wins by %d", g.SeatName(winner), lead)
	}
}

// WhySkipped says who was skipped on the way to position n and why, or returns "".
func (g *Game) WhySkipped(n int) string {
	var sentences []string
	p := g.At(n)
	for _, seat := range g.Skipped(n) {
		why := tr.T("the rules leave no move")
		if tall := p.Owned(seat).And(p.Tall()); tall.Empty() && p.Held(seat) > 0 {
			why = tr.T("only single pieces are left")
		} else if !tall.Empty() && !p.Field().Around(tall).Meets(p.Free()) {
			why = tr.T("every stack is shut in")
		}
		if g.IsYou(seat) {
			sentences = append(sentences, tr.T("You are skipped: %s.", why))
		} else {
			sentences = append(sentences, tr.T("%s is skipped: %s.", g.SeatName(seat), why))
		}
	}
	return strings.Join(sentences, " ")
}

var (
	errSingle = errors.New("a single piece cannot split")
	errShutIn = errors.New("that stack is shut in")
)

func whyStuck(p *split.Position, stack split.Stack) error {
	cell, _ := p.Field().Cell(stack.At)
	switch {
	case stack.Pieces == 1:
		return errSingle
	case p.Targets(cell).Empty():
		return errShutIn
	}
	return split.ErrVariant
}

var refusals = map[error]string{
	errSingle:           i18n.Mark("A single piece cannot split."),
	errShutIn:           i18n.Mark("That stack is shut in."),
	split.ErrCovers:     i18n.Mark("The tile must not cover the field."),
	split.ErrApart:      i18n.Mark("The tile must touch the field."),
	split.ErrNotNext:    i18n.Mark("The tile must touch the last tile."),
	split.ErrNotOnField: i18n.Mark("That is not on the field."),
	split.ErrTaken:      i18n.Mark("That hex is taken."),
	split.ErrNotOuter:   i18n.Mark("Start on an outer hex, one with a ring."),
	split.ErrNotYours:   i18n.Mark("First pick a stack of your own."),
	split.ErrPath:       i18n.Mark("Pieces slide in a straight line, to a hex with a dot."),
	split.ErrVariant:    i18n.Mark("These rules do not allow that."),
}

// Refusal says to someone at the board why a pick or a move was refused.
func Refusal(err error) string {
	for cause, sentence := range refusals {
		if errors.Is(err, cause) {
			return tr.T(sentence)
		}
	}
	return err.Error()
}

// ProvenResult says what a settled game comes to for a seat.
func (s Setup) ProvenResult(seat int, prospect float64) string {
	switch {
	case prospect > 0 && s.IsYou(seat):
		return tr.T("With best play you win.")
	case prospect < 0 && s.IsYou(seat):
		return tr.T("With best play you lose.")
	case prospect > 0:
		return tr.T("With best play %s wins.", s.SeatName(seat))
	case prospect < 0:
		return tr.T("With best play %s loses.", s.SeatName(seat))
	}
	return tr.T("With best play it is a draw.")
}
