package split

import (
	"errors"
	"fmt"

	"colony/core/message"
)

// The limits of the settings.
const (
	MinPlayers = 2
	MaxPlayers = 4
	MaxTiles   = 8
	MinStack   = 2
	MaxStack   = 32
)

// Touch says what a new tile must share an edge with.
type Touch string

// Slide says where split pieces may stop.
type Slide string

// Tiebreak says who wins among players with equally many hexes.
type Tiebreak string

// The values of the settings that are words.
const (
	TouchField    Touch    = "field"
	TouchPrevious Touch    = "previous" // the last tile, or the field when nothing fits there
	SlideFarthest Slide    = "farthest"
	SlideAny      Slide    = "any"
	TiebreakNone  Tiebreak = "none"
	TiebreakHerd  Tiebreak = "herd" // the largest connected group
)

// Rules are the settings of one game.
type Rules struct {
	Players  int
	Tiles    int  // per player
	Stack    int  // pieces in a first stack
	Tile     Tile // the shape, in any turn and place
	Touch    Touch
	Slide    Slide
	Tiebreak Tiebreak
	Variant  Variant // nil for none
}

// A Variant forbids some moves or changes the score. Its methods are called from many goroutines,
// and must give the same answer whenever they are given the same position. Rules are compared
// with ==, so a variant must be comparable: a pointer, for example.
type Variant interface {
	// Allows is asked about moves that the plain rules allow. A player left with none is skipped.
	Allows(p *Position, m Move) bool
	// Score returns the seat's points, which under the plain rules are p.Held(seat).
	Score(p *Position, seat int) int
	// Err returns the first failure. From then on the other answers mean nothing.
	Err() error
}

// Standard returns the default rules, for two players.
func Standard() Rules {
	return Rules{
		Players: 2, Tiles: 8, Stack: 16, Tile: Rhombus(),
		Touch: TouchField, Slide: SlideFarthest, Tiebreak: TiebreakNone,
	}
}

// Classic returns the rules of the board game, for two players.
func Classic() Rules {
	r := Standard()
	r.Tiles, r.Tiebreak = 4, TiebreakHerd
	return r
}

// Validate names every setting that is out of range.
func (r Rules) Validate() error {
	var shapeErr error
	if !r.Tile.isConnected() {
		shapeErr = fmt.Errorf("tile must be %d different hexes in one piece, not %v", TileSize, r.Tile)
	}
	return errors.Join(
		checkRange("players", r.Players, MinPlayers, MaxPlayers),
		checkRange("tiles", r.Tiles, 1, MaxTiles),
		checkRange("stack", r.Stack, MinStack, MaxStack),
		shapeErr,
		checkChoice("touch", r.Touch, TouchField, TouchPrevious),
		checkChoice("slide", r.Slide, SlideFarthest, SlideAny),
		checkChoice("tiebreak", r.Tiebreak, TiebreakNone, TiebreakHerd),
	)
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return message.New("%s must be from %v to %v, not %v", name, least, most, value)
	}
	return nil
}

func checkChoice[Word ~string](name string, value, one, other Word) error {
	if value != one && value != other {
		return fmt.Errorf("%s must be %q or %q, not %q", name, one, other, value)
	}
	return nil
}
