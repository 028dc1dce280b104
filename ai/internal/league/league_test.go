package league

import (
	"math/rand/v2"
	"slices"
	"testing"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func newRNG(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func TestEveryKindPlaysLegalSteps(t *testing.T) {
	rng := newRNG(1)
	l := League{Defenders: []*neural.Network{neural.Random(evaluation.Rows, rng)}}
	for _, settings := range []string{"tiles=3 stack=6", "players=3 tiles=2 stack=4 slide=any"} {
		for _, p := range testgames.Positions(t, settings, 2) {
			for kind := evaluation.Greedy; kind < evaluation.Kinds; kind++ {
				step := l.Seat(l.Member(kind, rng), 1, nil).Choose(&p, rng)
				if !slices.Contains(p.AppendSteps(nil), step) {
					t.Fatalf("%v played %v in %v", kind, step, p)
				}
			}
		}
	}
}

func TestMonteCarloFindsTheOnlyWin(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 stacks 1,0:1:2 4,0:2:2")
	if got := p.MoveOf((&mcts{exploration: 1, playouts: 30}).Choose(&p, newRNG(1))).String(); got != "1,0>3,0:1" {
		t.Errorf("got %v", got)
	}
}

func TestAReaderWhoLooksFurtherWins(t *testing.T) {
	points := 0
	for i, p := range testgames.Positions(t, "tiles=5", 60) {
		if p.Held(0)+p.Held(1) > 0 {
			continue
		}
		rng, deep := newRNG(uint64(i)), i%2
		evaluate := Hostile(randomRace(false, 1, rng).estimate, 1)
		var readers [2]Reader
		readers[deep], readers[1-deep] = Reader{Evaluate: evaluate, Depth: 4, Width: 6}, Reader{
			Evaluate: evaluate, Depth: 1,
		}
		for !p.Over() {
			p.Advance(readers[p.Turn()].Choose(&p, rng))
		}
		points += p.Standing(deep).Result
	}
	if points < 20 {
		t.Errorf("four moves deep scores %d in 60 games against one", points)
	}
}

func TestAFencerCountsOnlyGroundThatItHasToItself(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 stacks 2,0:1:8 8,0:2:3")
	own := p.Owned(0)
	for lead, want := range map[int]int{0: 5, 1: 4, fenced: 2} {
		if got := (race{lead: lead}).ground(&p, own, p.Tall().Without(own)); got.Len() != want {
			t.Errorf("with a lead of %d: %v, want %d hexes", lead, slices.Collect[split.Cell](got.All), want)
		}
	}
}

func TestOnlyAMemberThatAdaptsChangesAfterALoss(t *testing.T) {
	var l League
	rng := newRNG(1)
	for range 20 {
		m := l.Member(evaluation.Greedy, rng)
		if next := l.AfterLoss(m, rng); (next != m) != m.adapts || m.adapts && next.care <= m.care {
			t.Fatalf("%+v became %+v", m, next)
		}
	}
}

func TestMembersThatHeldThePlayerComeBack(t *testing.T) {
	var l League
	rng, holders, losers := newRNG(1), map[Member]bool{}, map[Member]bool{}
	for range 30 {
		holder, loser := new(League).Member(evaluation.Reading, rng), new(League).Member(evaluation.Reading, rng)
		holders[holder], losers[loser] = true, true
		l.Record(holder, 1, 4)
		l.Record(loser, 2, 4)
	}
	back := 0
	for range 100 {
		if m := l.Member(evaluation.Reading, rng); holders[m] {
			back++
		} else if losers[m] {
			t.Fatal("a member that lost half of its games came back")
		}
	}
	if back < 40 || back > 80 {
		t.Errorf("%d of 100 came back", back)
	}
}
