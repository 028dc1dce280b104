package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/app/internal/play"
	"colony/core/hex"
	"colony/core/split"
)

const help = `Lay a tile     0,0+1,0+0,1+1,1   or one hex, such as 2,-1, for any tile that covers it
Place a stack  @1,0              or 1,0; the outer hexes are shown as (o)
Split          1,0>1,3:7         or 1,0 se 7; the directions are e, se, sw, w, nw and ne
moves          list the legal moves
hint           suggest a move
auto           lay the rest of your tiles for you
undo, redo     take back your move with the reply, or make them again
board          show the board again
save FILE      write the game to a file
quit           stop; the game is saved after every move`

func (s *session) obey(ctx context.Context, line string) error {
	command, rest, _ := strings.Cut(line, " ")
	table, game := s.table, s.table.Game
	switch strings.ToLower(command) {
	case "":
	case "help", "?":
		s.say("%s", help)
	case "quit", "exit", "q":
		return errQuit
	case "board":
		s.show()
	case "moves":
		s.listMoves()
	case "hint":
		return s.hint(ctx)
	case "auto":
		return when(game.Position().Phase() == split.Building, table.LayTiles, "the tiles are all laid")
	case "undo":
		return when(game.CanUndo(), table.Undo, "there is no move to take back")
	case "redo":
		return when(game.CanRedo(), table.Redo, "no move was taken back")
	case "save":
		return s.export(strings.Trim(rest, ` "`))
	default:
		move, err := readMove(game.Position(), line)
		if err != nil {
			return err
		}
		return table.Play(move)
	}
	return nil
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
		s.say("Try %s. %s", advice.Move, advice.Reason)
	}
	return err
}

// listMoves gives the splits along one path as one entry.
func (s *session) listMoves() {
	moves := s.table.Game.Position().Moves()
	for i := 0; i < len(moves); i++ {
		first := moves[i]
		for i+1 < len(moves) && first.Phase == split.Splitting && moves[i+1] == split.Split(first.From, first.To, moves[i].Pieces+1) {
			i++
		}
		if moves[i] == first {
			s.say("  %s", first)
		} else {
			s.say("  %s to %d", first, moves[i].Pieces)
		}
	}
}

var directions = []string{"e", "se", "sw", "w", "nw", "ne"}

// readMove reads the notation, or one of the shorter forms that help lists.
func readMove(p *split.Position, line string) (split.Move, error) {
	words := strings.Fields(strings.NewReplacer(", ", ",", " ,", ",").Replace(strings.ToLower(line)))
	from, err := hex.Parse(words[0])
	switch {
	case strings.ContainsAny(line, "+@>"):
		return split.ParseMove(strings.Join(words, ""))
	case err != nil:
		return split.Move{}, fmt.Errorf("%.40q is neither a move nor a command; 'help' lists them", line)
	case len(words) == 1 && p.Phase() == split.Building:
		return tileOver(p, from), nil
	case len(words) == 1 && p.Phase() == split.Placing:
		return split.Place(from), nil
	case len(words) != 3:
		return split.Move{}, fmt.Errorf("%.40q is not a whole move; 'help' shows how to write one", line)
	}
	to, toErr := destination(p, from, words[1])
	pieces, err := strconv.Atoi(words[2])
	if err != nil {
		err = fmt.Errorf("%.40q is not a number of pieces", words[2])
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
