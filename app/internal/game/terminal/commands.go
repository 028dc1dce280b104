package terminal

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"colony/app/internal/game/play"
	"colony/app/internal/text/i18n"
	"colony/core/hex"
	"colony/core/split"
)

func help() string {
	return strings.Join([]string{
		tr.T("Lay a tile     0,0+1,0+0,1+1,1   or one hex, such as 2,-1, for any tile that covers it"),
		tr.T("Place a stack  @1,0              or 1,0 or C4; the outer hexes are shown as (o)"),
		tr.T("Split          1,0>1,3:7         or C4-C7 x7 or 1,0 se 7; the directions are e, se, sw, w, nw and ne"),
		"moves          " + tr.T("list the legal moves"),
		"hint           " + tr.T("suggest a move"),
		"auto           " + tr.T("lay the rest of your tiles for you"),
		"undo, redo     " + tr.T("take back your move with the reply, or make them again"),
		"board          " + tr.T("show the board again"),
		"names          " + tr.T("switch between coordinates and names such as C4"),
		"position       " + tr.T("print the position as text"),
		"save FILE      " + tr.T("write the game to a file"),
		"quit           " + tr.T("stop; the game is saved after every move"),
	}, "\n")
}

func (s *session) obey(ctx context.Context, line string) error {
	command, rest, _ := strings.Cut(line, " ")
	table, game := s.table, s.table.Game
	switch strings.ToLower(command) {
	case "":
	case "help", "?":
		s.say(help())
	case "quit", "exit", "q":
		return errQuit
	case "board":
		s.show()
	case "names":
		s.named = !s.named
		s.show()
	case "position":
		s.say(game.Position().String())
	case "moves":
		s.listMoves()
	case "hint":
		return s.hint(ctx)
	case "auto":
		return when(game.Position().Phase() == split.Building, table.LayTiles, tr.T("the tiles are all laid"))
	case "undo":
		return when(game.CanUndo(), table.Undo, tr.T("there is no move to take back"))
	case "redo":
		return when(game.CanRedo(), table.Redo, tr.T("no move was taken back"))
	case "save":
		return s.export(strings.Trim(rest, ` "`))
	default:
		if game.Position().Over() {
			return errors.New(tr.T("the game is over"))
		}
		move, err := readMove(game.Position(), line)
		if err != nil {
			return err
		}
		return translated(table.Play(move))
	}
	return nil
}

// translated gives a refusal in the user's language. The rules' own words are more exact, but English.
func translated(err error) error {
	if err == nil || i18n.Current().Code == "en" {
		return err
	}
	return errors.New(strings.TrimSuffix(play.Refusal(err), "."))
}

func when(possible bool, do func(), otherwise string) error {
	if !possible {
		return errors.New(otherwise)
	}
	do()
	return nil
}

func (s *session) hint(ctx context.Context) error {
	s.table.Hint()
	err := s.wait(ctx)
	if advice := s.table.Advice; advice != nil {
		s.say(tr.T("Try %s. %s", advice.Move, advice.Reason))
	}
	return err
}

// listMoves gives the splits along one path as one entry.
func (s *session) listMoves() {
	moves := s.table.Game.Position().Moves()
	for i := 0; i < len(moves); i++ {
		first := moves[i]
		for i+1 < len(moves) && first.Phase == split.Splitting &&
			moves[i+1] == split.Split(first.From, first.To, moves[i].Pieces+1) {
			i++
		}
		if moves[i] == first {
			s.say("  " + first.String())
		} else {
			s.say("  " + tr.T("%s to %d", first, moves[i].Pieces))
		}
	}
}

var beginsWithName = regexp.MustCompile(`(?i)^(start\s*)?[a-z]+\d`)

var directions = []string{"e", "se", "sw", "w", "nw", "ne"}

// readMove reads the notation, or one of the shorter forms that help lists.
func readMove(p *split.Position, line string) (split.Move, error) {
	words := strings.Fields(strings.NewReplacer(", ", ",", " ,", ",").Replace(strings.ToLower(line)))
	from, err := hex.Parse(words[0])
	switch {
	case strings.ContainsAny(line, "+@>") || beginsWithName.MatchString(line):
		return p.Field().ParseMove(line)
	case err != nil:
		return split.Move{}, errors.New(tr.T("%.40q is neither a move nor a command; 'help' lists them", line))
	case len(words) == 1 && p.Phase() == split.Building:
		return tileOver(p, from), nil
	case len(words) == 1 && p.Phase() == split.Placing:
		return split.Place(from), nil
	case len(words) != 3:
		return split.Move{}, errors.New(tr.T("%.40q is not a whole move; 'help' shows how to write one", line))
	}
	to, toErr := destination(p, from, words[1])
	pieces, err := strconv.Atoi(words[2])
	if err != nil {
		err = errors.New(tr.T("%.40q is not a number of pieces", words[2]))
	}
	return split.Split(from, to, pieces), cmp.Or(toErr, err)
}

func tileOver(p *split.Position, h hex.Hex) split.Move {
	draft := play.NewDraft(p)
	draft.Aim(h)
	for turn := 0; turn < int(hex.Directions) && !draft.Ready(); turn++ {
		draft.Adjust(1)
	}
	return *draft.Move()
}

// destination reads a hex, or a direction in which to slide as far as possible.
func destination(p *split.Position, from hex.Hex, word string) (hex.Hex, error) {
	direction := slices.Index(directions, word)
	if direction < 0 {
		return hex.Parse(word)
	}
	to := from
	for {
		next := to.Neighbour(hex.Direction(direction))
		if _, taken := p.StackAt(next); taken || !p.Field().Has(next) {
			return to, nil
		}
		to = next
	}
}
