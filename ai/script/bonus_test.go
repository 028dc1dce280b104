package script

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/ai/player"
	"colony/core/split"
)

func analyse(t *testing.T, settings player.Settings, p split.Position) []player.Report {
	t.Helper()
	pl, err := player.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	reports, err := analysis.Best(t.Context(), pl, p, player.Limits{Nodes: 20_000}, 3)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func choice(t *testing.T, settings player.Settings, p split.Position) split.Move {
	t.Helper()
	pl, err := player.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	report, err := pl.Choose(t.Context(), p, player.Limits{Nodes: 20_000}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report.Move
}

// afterMoves returns a position of a game in which everyone makes the first legal move.
func afterMoves(t *testing.T, rules split.Rules, moves int) split.Position {
	t.Helper()
	p, err := split.Start(rules)
	for i := 0; i < moves && err == nil; i++ {
		p, err = p.Play(p.Moves()[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSeatBonusCountsTheLeadOverTheBestRival(t *testing.T) {
	rules, _ := split.Classic().With("players=3")
	p := dealt(t, rules, 1)
	hooks, err := apply(t, "function seat_bonus(_, seat) return seat * seat end", plain()).Script.NewHooks()
	if err != nil {
		t.Fatal(err)
	}
	for seat, want := range []float64{1 - 9, 4 - 9, 9 - 4} {
		if got, err := hooks.Evaluate(&p, seat, new(eval.Features), 100); got != 100+want || err != nil {
			t.Errorf("seat %d has %v, %v", seat+1, got, err)
		}
	}
}

func TestAConstantBonusLeavesTheChancesAlone(t *testing.T) {
	p := dealt(t, split.Standard(), 1)
	none := analyse(t, apply(t, "function bonus() return 0 end", plain()), p)[0]
	five := analyse(t, apply(t, "function bonus() return 5 end", plain()), p)[0]
	if math.Abs(five.Score-none.Score-5) > 0.05 || math.Abs(five.Prospect) > 0.99 ||
		five.Move == none.Move && five.Prospect != none.Prospect {
		t.Errorf("with a bonus of 0: %+v\nwith one of 5: %+v", none, five)
	}
}

func TestLargeWeightsLeaveTheChancesAlone(t *testing.T) {
	p := afterMoves(t, split.Standard(), 18)
	plainly := analyse(t, apply(t, "function bonus() return 0 end", plain()), p)[0]
	scaled := analyse(t, apply(t, "for name, weight in pairs(weights) do weights[name] = 4 * weight end", plain()),
		p)[0]
	if scaled.Score == plainly.Score || scaled.Move != plainly.Move || scaled.WDL != plainly.WDL {
		t.Errorf("as they are: %+v\nfour times as large: %+v", plainly, scaled)
	}
}

func TestAMoveBonusAddsToTheBuiltInChoice(t *testing.T) {
	planning := plain()
	planning.Level.PlansField = true
	for name, c := range map[string]struct {
		hook     string
		p        split.Position
		settings player.Settings
	}{
		"by habit":  {"tile_bonus", afterMoves(t, split.Standard(), 3), plain()},
		"planned":   {"tile_bonus", afterMoves(t, split.Standard(), 3), planning},
		"last tile": {"tile_bonus", afterMoves(t, split.Classic(), 7), planning},
		"placement": {"placement_bonus", dealt(t, split.Standard(), 1), plain()},
	} {
		t.Run(name, func(t *testing.T) {
			with := func(favourite split.Move, bonus float64) player.Settings {
				return apply(t, fmt.Sprintf("function %s(_, m) return tostring(m) == %q and %v or 0 end", c.hook,
					favourite, bonus), c.settings)
			}
			own, moves := choice(t, c.settings, c.p), c.p.Moves()
			other := moves[0]
			if other == own {
				other = moves[1]
			}
			if got := choice(t, with(other, 0), c.p); got != own {
				t.Errorf("no bonus changes %v to %v", own, got)
			}
			if got := choice(t, with(other, -1e-9), c.p); got == other {
				t.Errorf("a tiny penalty picks %v", got)
			}
			got, first := choice(t, with(other, 50), c.p), analyse(t, with(other, 50), c.p)[0]
			if got != other || first.Move != other || first.Rating != 50 {
				t.Errorf("a large bonus for %v plays %v, and analysis gives %+v", other, got, first)
			}
		})
	}
}

func TestAnalysisAsksTheHooksOfAGame(t *testing.T) {
	for hook, p := range map[string]split.Position{
		"score_tile": afterMoves(t, split.Standard(), 3), "score_placement": dealt(t, split.Standard(), 1),
		"choose": afterMoves(t, split.Standard(), 18),
	} {
		want := p.Moves()[1]
		text := fmt.Sprintf("function %s(_, m) return tostring(m) == %q and 1 or 0 end", hook, want)
		if hook == "choose" {
			text = fmt.Sprintf("function choose() return %q end", want)
		}
		got := analyse(t, apply(t, text, plain()), p)
		if len(got) != 3 || got[0].Move != want || got[0].Hook != hook || got[1].Move == want {
			t.Errorf("%s wants %v, and analysis gives %+v", hook, want, got)
		}
	}
}

func TestWhatAPositionTells(t *testing.T) {
	// A row of seven with one more hex below its start, and then a split to the middle.
	p, err := split.ParsePosition(split.Classic(),
		"players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 6,0 0,1 stacks 0,0:1:6 4,0:2:3")
	if err != nil {
		t.Fatal(err)
	}
	const checks = `p.last_move == nil
		tostring(q.last_move) == "0,0>3,0:4" and p.rules.tiebreak == "herd" and p.rules.stack == 16
		#q:stacks(1) == 2 and #q:stacks(1, 3) == 1 and q:stacks(1, 3)[1] == hex(3, 0)
		q:contacts(1, "rival") == 1 and q:contact_pieces(1, "rival") == 3 and q:contact_pieces(2, "rival") == 4
		q:contacts(1, "free") == 3 and q:contacts(1, "own") == 0 and q:contact_pieces(1, "edge") == 0
		q:contacts(1, "edge") == 8 and q:contacts(1, "edge", 3) == 4
		#q:regions() == 2 and #q:regions()[1] == 3 and #q:region(hex(6, 0)) == 2
		q:room(hex(3, 0)) == 3 and p:room(hex(4, 0)) == 6 and p:room(hex(9, 9)) == 0
		p:distance(hex(0, 0), hex(4, 0)) == 4 and p:distance(hex(0, 1), hex(0, 1)) == 0
		p:distance(hex(0, 0), hex(5, 0)) == nil and p:distance(hex(0, 0), hex(9, 9)) == nil`
	for check := range strings.Lines(checks) {
		hooks, err := apply(t, "function bonus(p) local q = p:after('0,0>3,0:4') assert("+check+") return 0 end",
			plain()).Script.NewHooks()
		if err == nil {
			_, err = hooks.Evaluate(&p, 0, new(eval.Features), 0)
		}
		if err != nil {
			t.Errorf("%s: %v", check, err)
		}
	}
}

func TestAHookMayKeepItsArguments(t *testing.T) {
	settings := apply(t, `local last, texts = {}, {}
		function bonus(position, seat, features)
			for i, value in ipairs(last) do assert(tostring(value) == texts[i], "it has changed") end
			last, texts = {position, features}, {tostring(position), tostring(features)}
			return 0
		end`, plain())
	choice(t, settings, dealt(t, split.Standard(), 1))
}

func TestLargeScoresAreToldApart(t *testing.T) {
	p := dealt(t, split.Standard(), 1)
	for _, want := range p.Moves()[:3] {
		text := fmt.Sprintf(
			"function score_placement(_, move) return tostring(move) == '%v' and 2e12 or 1e12 end", want)
		if got := choice(t, apply(t, text, plain()), p); got != want {
			t.Errorf("it plays %v, not %v", got, want)
		}
	}
}
