package lua

import (
	"errors"
	"sync"
	"testing"

	"colony/core/split"
)

const placed = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 0,1 1,1 stacks 0,0:1:4 1,1:2:3"

func positionUnder(t *testing.T, script string) (split.Position, error) {
	t.Helper()
	rules := split.Standard()
	program, err := Compile(Source{"test.lua", script})
	if err == nil {
		rules.Variant, err = program.Variant()
	}
	if err != nil {
		return split.Position{}, err
	}
	return split.ParsePosition(rules, placed)
}

func TestAVariantForbidsMovesAndScores(t *testing.T) {
	const script = `function allow_split(position, move) return move.pieces == 2 and move.to ~= hex(0, 1) end
		function score(position, seat) return position:pieces(position:stacks(seat)[1]) * 10 end`
	p, err := positionUnder(t, script)
	if err != nil {
		t.Fatal(err)
	}
	var threads sync.WaitGroup
	for range 4 {
		threads.Go(func() {
			for range 50 {
				if moves := p.Moves(); len(moves) != 1 || moves[0].String() != "0,0>3,0:2" || p.Score(1) != 30 {
					t.Errorf("moves %v, score %d, error %v", moves, p.Score(1), p.Err())
				}
			}
		})
	}
	threads.Wait()
	if source, ok := SourceOf(p.Rules().Variant); !ok || source.Text != script {
		t.Error("the variant does not carry its source")
	}
}

func TestWhatAScriptSeesOfAPosition(t *testing.T) {
	p, err := positionUnder(t, `function score(p, seat)
		assert(p.players == 2 and p.turn == 1 and p.phase == "splitting" and p.tiles_left == 0)
		assert(#p:hexes() == 6 and p:held(2) == 1 and p:herd(1) == 1 and p:stacks(2)[1] == hex(1, 1))
		assert(p:owner(hex(1, 1)) == 2 and p:owner(hex(1, 0)) == nil and p:pieces(hex(9, 9)) == 0)
		assert(p:has(hex(3, 0)) and not p:has(hex(4, 0)) and p:is_outer(hex(3, 0)))
		assert(p:is_free(hex(1, 0)) and not p:is_free(hex(0, 0)) and not p:is_free(hex(9, 9)))
		assert(#p:neighbours(hex(1, 0)) == 4 and #p:neighbours(hex(4, 0)) == 1)
		assert(p:targets(hex(0, 0))[1] == hex(3, 0) and #p:targets(hex(9, 9)) == 0)
		assert(tostring(p) == "`+placed+`")
		return 7
	end`)
	if err != nil || p.Score(0) != 7 {
		t.Fatal(err, p.Err())
	}
}

func TestAFailedVariantStopsPlay(t *testing.T) {
	for script, message := range map[string]string{
		"\nfunction allow_split() end":                   "must return true or false, not nil",
		"\nfunction allow_split() while true do end end": "endless loop",
		"\nfunction allow_split(p) p.turn = 2 end":       "read-only",
		"\nfunction allow_split(p) return p:held(3) end": "a seat is a number from 1 to 2, not 3",
		"\nfunction score() return 0/0 end":              "a whole number from -100 to 100, not NaN",
		"\nfunction score() return 1.5 end":              "not 1.5",
		"\nfunction allow_splits() return true end":      `did you mean "allow_split"?`,
		"\nallow_tile = 3":                               "must be a function, not 3",
	} {
		p, err := positionUnder(t, script)
		if err == nil {
			p.Leaders()
			_, err = p.Play(p.Moves()[0])
		}
		wantFailure(t, err, 2, message)
		if errors.Is(err, split.ErrVariant) {
			t.Error("a failure passes for a forbidden move")
		}
	}
}

func TestAVariantMayKeepItsArguments(t *testing.T) {
	p, err := positionUnder(t, `local kept = {}
		function allow_split(position, move)
			for value, text in pairs(kept) do assert(tostring(value) == text, "it has changed") end
			kept[position], kept[move] = tostring(position), tostring(move)
			return true
		end`)
	for err == nil && !p.Over() {
		p, err = p.Play(p.Moves()[0])
	}
	if err = errors.Join(err, p.Err()); err != nil {
		t.Error(err)
	}
}
