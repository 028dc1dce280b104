// Package terminal plays the splitting game in lines of text.
package terminal

import (
	"bufio"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/split"
	"colony/internal/textenc"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Options are what a game in the terminal needs.
type Options struct {
	In       io.Reader
	Out      io.Writer
	Colour   bool
	Settings *config.Config
	Shelf    *shelf.Shelf
}

type session struct {
	Options
	game     *play.Stored
	table    *play.Table
	input    *bufio.Scanner
	posted   chan func()
	unsaved  error  // why the last save failed
	exported string // the text of the last "save FILE"
	named    bool   // the board shows names, not coordinates
}

var errQuit = errors.New("quit")

// Run plays a game until the user quits or the input ends. A game without people stops at its end.
func Run(ctx context.Context, game *play.Stored, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{Options: options, game: game, input: bufio.NewScanner(options.In), posted: make(chan func())}
	post := func(f func()) {
		select {
		case s.posted <- f:
		case <-ctx.Done():
		}
	}
	s.table = play.NewTable(game.Game, play.TableOptions{
		Engine: play.NewComputer(s.Settings), Advise: study.Analyser{Settings: s.Settings}.Advise,
		Save: s.save, Fork: game.Fork, Changed: s.changed, Post: post,
	})
	defer s.table.SetPaused(true)
	s.table.SetPaused(false)

	s.say(tr.T("The splitting game (%s). Type 'help' for the commands.", game.Rules))
	if len(game.People()) < game.Rules.Players {
		s.say(tr.T("The computer plays at level %d.", game.Opponent.Level))
	}
	s.save() // an opened file is not yet written
	err := s.loop(ctx)
	stopped := !game.Position().Over()
	if errors.Is(err, errQuit) {
		err = nil
	}
	s.save()
	if s.unsaved != nil && s.exported != game.Text() {
		return errors.Join(err, fmt.Errorf("the game was not saved: %w", s.unsaved))
	}
	if stopped && s.unsaved == nil && game.OnShelf() {
		s.say(tr.T("The game is saved: 'colony play --continue' goes on with it."))
	}
	return err
}

func (s *session) loop(ctx context.Context) error {
	game, shown := s.table.Game, (*split.Position)(nil)
	for {
		if err := s.wait(ctx); err != nil {
			return err
		}
		if s.table.Failure != nil {
			if err := s.offerBuiltIn(); err != nil {
				return err
			}
			continue
		}
		if shown != game.Position() {
			shown = game.Position()
			s.show()
		}
		if shown.Over() && !game.CanUndo() {
			return nil
		}
		line, err := s.ask(s.prompt())
		if err == nil {
			err = s.obey(ctx, line)
		}
		if errors.Is(err, errQuit) || s.input.Err() != nil {
			return err
		} else if err != nil && s.table.Failure == nil {
			s.say(tr.T("No: %v.", err))
		}
	}
}

// wait lets the computer think until it is done.
func (s *session) wait(ctx context.Context) error {
	for s.table.Thinking() {
		select {
		case f := <-s.posted:
			f()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (s *session) changed(moved bool) {
	game := s.table.Game
	if n := game.Len(); moved {
		seat := game.At(n - 1).Turn()
		s.say(fmt.Sprintf("%s (%c): %s", game.SeatName(seat), letter(seat), game.Move(n-1)))
		if why := game.WhySkipped(n); why != "" {
			s.say(why)
		}
	}
}

func (s *session) offerBuiltIn() error {
	s.say(tr.T("The script failed: %v", s.table.Failure))
	offer := tr.T("Go on with the built-in player?")
	if s.table.Game.Position().Err() != nil {
		offer = tr.T("Go on under the plain rules?")
	}
	if !s.confirm(offer) {
		return s.table.Failure
	}
	s.table.UseBuiltIn()
	return nil
}

func (s *session) confirm(question string) bool {
	answer, _ := s.ask(question + " (" + tr.T("yes/no") + ") ") // with no answer it is no
	return slices.Contains([]string{"y", "yes", "д", "да", "s", "si", "sí"}, strings.ToLower(answer))
}

func (s *session) ask(prompt string) (string, error) {
	fmt.Fprint(s.Out, prompt)
	if s.input.Scan() {
		return strings.TrimSpace(textenc.Decode(s.input.Text())), nil
	}
	fmt.Fprintln(s.Out)
	if err := s.input.Err(); err != nil {
		return "", fmt.Errorf("reading a move: %w", err)
	}
	return "", errQuit
}

// say prints a line. A script's message may be in it, so control characters are made harmless.
func (s *session) say(text string) {
	fmt.Fprintln(s.Out, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text))
}
