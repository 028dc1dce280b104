// Package terminal plays the splitting game in lines of text.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"colony/app/internal/play"
	"colony/app/internal/shelf"
	"colony/core/split"
)

// Options are what a game in the terminal needs.
type Options struct {
	In     io.Reader
	Out    io.Writer
	Colour bool
	Engine play.Engine
	Shelf  *shelf.Shelf
}

type session struct {
	Options
	game     *play.Stored
	table    *play.Table
	input    *bufio.Scanner
	posted   chan func()
	unsaved  error  // why the last save failed
	exported string // the text of the last "save FILE"
}

var errQuit = errors.New("quit")

// Run plays a game until it ends, the user quits or the input does.
func Run(ctx context.Context, game *play.Stored, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{Options: options, game: game, input: bufio.NewScanner(options.In), posted: make(chan func())}
	s.table = play.NewTable(game.Game, play.TableOptions{Engine: s.Engine, Save: s.save, Changed: s.changed, Post: func(f func()) {
		select {
		case s.posted <- f:
		case <-ctx.Done():
		}
	}})
	defer s.table.SetPaused(true)
	s.table.SetPaused(false)

	s.say("The splitting game (%s). Type 'help' for the commands.", game.Rules)
	s.save() // an opened file is not yet written
	err := s.loop(ctx)
	stopped := err != nil
	if errors.Is(err, errQuit) {
		err = nil
	}
	if s.save(); s.unsaved != nil && s.exported != game.Text() {
		return errors.Join(err, fmt.Errorf("the game was not saved: %w", s.unsaved))
	}
	if stopped && s.unsaved == nil && game.OnShelf() {
		s.say("The game is saved: 'colony play --continue' goes on with it.")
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
		if shown.Over() {
			s.say("%s", game.Result())
			if level := s.game.EasierLevel(); level > 0 {
				s.say("That is three losses in a row. For an easier game: colony play --level %d", level)
			}
			return nil
		}
		line, err := s.ask(s.prompt())
		if err == nil {
			err = s.obey(ctx, line)
		}
		if errors.Is(err, errQuit) || s.input.Err() != nil {
			return err
		} else if err != nil && s.table.Failure == nil {
			s.say("No: %v.", err)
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
		s.say("%s (%c): %s", game.SeatName(seat), letter(seat), game.Move(n-1))
		if why := game.WhySkipped(n); why != "" {
			s.say("%s", why)
		}
	}
}

func (s *session) offerBuiltIn() error {
	s.say("The script failed: %v", s.table.Failure)
	offer := "with the built-in player"
	if s.table.Game.Position().Err() != nil {
		offer = "under the plain rules"
	}
	if !s.confirm("Go on " + offer + "?") {
		return s.table.Failure
	}
	s.table.UseBuiltIn()
	return nil
}

func (s *session) confirm(question string) bool {
	answer, _ := s.ask(question + " (yes/no) ") // with no answer it is no
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}

func (s *session) ask(prompt string) (string, error) {
	fmt.Fprint(s.Out, prompt)
	if s.input.Scan() {
		return strings.Trim(s.input.Text(), " \t\r\ufeff"), nil
	}
	fmt.Fprintln(s.Out)
	if err := s.input.Err(); err != nil {
		return "", fmt.Errorf("reading a move: %w", err)
	}
	return "", errQuit
}

// say prints a line. A script's message may be in it, so control characters are made harmless.
func (s *session) say(format string, args ...any) {
	fmt.Fprintln(s.Out, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, args...)))
}

func (s *session) show() {
	game := s.table.Game
	p := game.Position()
	fmt.Fprint(s.Out, "\n", picture(p, s.Colour))
	if p.Phase() == split.Building {
		s.say("Tiles left: %d in all, %d for %c", p.TilesLeft(), play.OwnTilesLeft(p), letter(p.Turn()))
		return
	}
	scores := make([]string, p.Players())
	for seat := range scores {
		scores[seat] = fmt.Sprintf("%s (%c) %d", game.SeatName(seat), letter(seat), p.Score(seat))
	}
	s.say("Score: %s", strings.Join(scores, ", "))
}

func (s *session) prompt() string {
	p := s.table.Game.Position()
	task := map[split.Phase]string{split.Building: "lay a tile", split.Placing: "place your stack", split.Splitting: "split a stack"}[p.Phase()]
	return fmt.Sprintf("%c, %s (such as %s): ", letter(p.Turn()), task, p.Moves()[0])
}
