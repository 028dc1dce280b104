package lua

import (
	"reflect"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/core/hex"
	"colony/core/lua/internal/sandbox"
	"colony/core/lua/internal/stdlib"
	"colony/core/message"
	"colony/core/split"
)

// Game shows the splitting game to one state. scripts/definitions/colony.lua describes the result.
type Game struct {
	state     *State
	hexes     *class[hex.Hex]
	moves     *class[split.Move]
	positions *class[split.Position]
	known     map[hex.Hex]*glua.LUserData // one value for each hex, so that hexes compare and serve as keys
	shown     *glua.LUserData             // the last position
	field     *split.Field                // the last one listed, and its hexes as they are needed
	byCell    [split.MaxCells]glua.LValue
}

// OpenGame gives a state the types of the splitting game.
func (s *State) OpenGame() *Game {
	g := &Game{state: s, known: map[hex.Hex]*glua.LUserData{}}
	g.openHexes()
	g.openMoves()
	g.openPositions()
	g.shown = g.positions.wrap(split.Position{})
	s.Hold("game", g, reflect.TypeFor[split.Variant]())
	return g
}

// Position returns a position as the script sees it. Hooks are often asked about one several times
// in a row, and then share a copy.
func (g *Game) Position(p *split.Position) glua.LValue {
	if last, _ := g.positions.from(g.shown); *last != *p {
		g.shown = g.positions.wrap(*p)
	}
	return g.shown
}

// Move returns a move as the script sees it.
func (g *Game) Move(m split.Move) glua.LValue { return g.moves.wrap(m) }

// MoveOf returns the move that a value is, or that its text spells.
func (g *Game) MoveOf(v glua.LValue) (split.Move, bool) {
	if m, ok := g.moves.from(v); ok {
		return *m, true
	}
	m, err := split.ParseMove(glua.LVAsString(v))
	return m, err == nil
}

// AddMethod gives positions a further method. Its own arguments start at 2.
func (g *Game) AddMethod(name string, method func(*split.Position) glua.LValue) {
	g.positions.method(name, method)
}

// AddField gives positions a further field.
func (g *Game) AddField(name string, field func(*split.Position) glua.LValue) {
	g.positions.members[name] = field
}

// Seat returns the argument of the running method that names a seat, counted from 0.
func (g *Game) Seat(p *split.Position, arg int) int {
	seat, ok := stdlib.WholeNumber(g.state.VM().Get(arg), 1, p.Players())
	if !ok {
		g.state.Raise("a seat is a number from 1 to %d, not %v", p.Players(), stdlib.Describe(g.state.VM().Get(arg)))
	}
	return seat - 1
}

// List returns a new list of what convert makes of each item.
func List[T any](s *State, items []T, convert func(T) glua.LValue) *glua.LTable {
	s.Spend(2 * len(items))
	list := s.VM().CreateTable(len(items), 0)
	for _, item := range items {
		list.Append(convert(item))
	}
	return list
}

func (g *Game) hex(h hex.Hex) glua.LValue {
	value, ok := g.known[h]
	if !ok {
		value = g.hexes.wrap(h)
		g.known[h] = value
	}
	return value
}

func (g *Game) openHexes() {
	vm := g.state.VM()
	whole := func(arg, least, most int) int {
		n, ok := stdlib.WholeNumber(vm.Get(arg), least, most)
		if !ok {
			want := message.New("a whole number from %d to %d", least, most)
			g.state.Raise("expected %v, not %v", want, stdlib.Describe(vm.Get(arg)))
		}
		return n
	}
	c := newClass(g.state, "hex", (*hex.Hex).String)
	c.members["q"] = func(h *hex.Hex) glua.LValue { return number(h.Q) }
	c.members["r"] = func(h *hex.Hex) glua.LValue { return number(h.R) }
	c.method("distance", func(h *hex.Hex) glua.LValue { return number(hex.Distance(*h, *c.arg(2))) })
	c.method("neighbour", func(h *hex.Hex) glua.LValue {
		return g.hex(h.Neighbour(hex.Direction(whole(2, 1, int(hex.Directions)) - 1)))
	})
	vm.SetGlobal("hex", vm.NewFunction(func(vm *glua.LState) int {
		const far = sandbox.MaxNumber
		return stdlib.Push(vm, g.hex(hex.Hex{Q: whole(1, -far, far), R: whole(2, -far, far)}))
	}))
	g.hexes = c
}

func (g *Game) openMoves() {
	c := newClass(g.state, "move", (*split.Move).String)
	in := func(member func(*split.Move) glua.LValue, phases ...split.Phase) func(*split.Move) glua.LValue {
		return func(m *split.Move) glua.LValue {
			if !slices.Contains(phases, m.Phase) {
				return glua.LNil
			}
			return member(m)
		}
	}
	c.members["phase"] = func(m *split.Move) glua.LValue { return glua.LString(m.Phase.String()) }
	c.members["hexes"] = in(func(m *split.Move) glua.LValue { return List(g.state, m.Tile[:], g.hex) }, split.Building)
	c.members["from"] = in(func(m *split.Move) glua.LValue { return g.hex(m.From) }, split.Splitting)
	c.members["to"] = in(func(m *split.Move) glua.LValue { return g.hex(m.To) }, split.Placing, split.Splitting)
	c.members["pieces"] = in(func(m *split.Move) glua.LValue { return number(m.Pieces) }, split.Splitting)
	g.moves = c
}

func number(n int) glua.LValue { return stdlib.Int(n) }
