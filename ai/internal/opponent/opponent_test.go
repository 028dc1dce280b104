package opponent_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/league"
	"colony/ai/internal/opponent"
	"colony/ai/internal/testgames"
	"colony/core/hex"
	"colony/core/split"
)

// table lets an observer in seat 0 watch a rival in seat 1.
type table struct {
	opponent.Observer
	t   *testing.T
	p   split.Position
	rng *rand.Rand
	e   evaluation.Evaluator
}

func newTable(t *testing.T, seed uint64) *table {
	t.Helper()
	tb := &table{t: t, rng: rand.New(rand.NewPCG(seed, 1))}
	tb.Observer = opponent.NewObserver(opponent.Prior(), &evaluation.BuiltIn().Fitted)
	tb.begin()
	return tb
}

func (tb *table) begin() {
	tb.NewGame()
	tb.p, _ = split.Start(split.Standard())
}

func (tb *table) observe() {
	tb.Observe(&tb.p, func(p *split.Position, played split.Step) (opponent.Choice, float64) {
		return opponent.NewChoice(&tb.e, p, played, 0, tb.rng)
	})
}

func (tb *table) play(m split.Move) {
	tb.t.Helper()
	ours := tb.p.Turn() == 0
	var err error
	if tb.p, err = tb.p.Play(m); err != nil {
		tb.t.Fatal(err)
	}
	if ours {
		tb.Moved(tb.p)
	} else {
		tb.observe()
	}
}

func (tb *table) lay(h layout.Habit) { tb.play(layout.ByHabit(&tb.p, tb.p.Moves(), h, nil, tb.rng)) }

func (tb *table) playGame(kind evaluation.Kind) {
	var l league.League
	tb.begin()
	for tb.p.Phase() == split.Building {
		tb.lay(layout.Snug())
	}
	seats := []league.Rival{
		l.Seat(l.Member(evaluation.Shallow, tb.rng), 1, nil), l.Seat(l.Member(kind, tb.rng), 1, nil),
	}
	for !tb.p.Over() {
		tb.play(tb.p.MoveOf(seats[tb.p.Turn()].Choose(&tb.p, tb.rng)))
	}
}

func TestAChangeOfStyleIsNoticedWithinAGame(t *testing.T) {
	const rivals = 6
	var before, after float64
	for seed := range uint64(rivals) {
		tb := newTable(t, seed)
		byPlayouts := func() float64 {
			return (tb.Model(1).Kinds[evaluation.Spreading] + tb.Model(1).Kinds[evaluation.MonteCarlo]) / rivals
		}
		for range 3 {
			tb.playGame(evaluation.Defensive)
		}
		before += byPlayouts()
		tb.playGame(evaluation.Spreading)
		after += byPlayouts()
	}
	if before > 0.1 || after < 0.5 {
		t.Errorf("playouts were believed in by %.2f, and after a game of them by %.2f", before, after)
	}
}

func TestTheHabitOfLayingTilesIsLearnt(t *testing.T) {
	for _, habit := range []layout.Habit{layout.Round(), {layout.Contact: -3, layout.Reach: 3}} {
		tb := newTable(t, 1)
		for tb.p.Phase() == split.Building {
			tb.lay(layout.Snug())
			tb.lay(habit)
		}
		alike := 0
		for range 100 {
			h := tb.Model(1).DrawHabit(tb.rng)
			if h[layout.Contact]*habit[layout.Contact]+h[layout.Reach]*habit[layout.Reach] > 4 {
				alike++
			}
		}
		if alike < 85 {
			t.Errorf("only %d of 100 habits drawn are like %v", alike, habit)
		}
	}
}

func TestCopyingIsNoticedWithinThreeMoves(t *testing.T) {
	first, _ := split.ParseMove("0,0+1,0+0,1+1,1")
	reflections := map[string]func(hex.Hex) hex.Hex{
		"point": func(h hex.Hex) hex.Hex { return hex.Hex{Q: 3 - h.Q, R: 1 - h.R} },
		"line":  func(h hex.Hex) hex.Hex { return hex.Hex{Q: 4 - h.Q - h.R, R: h.R} },
	}
	for name, reflect := range reflections {
		image := func(m split.Move) split.Move {
			for i, h := range m.Tile {
				m.Tile[i] = reflect(h)
			}
			return split.Lay(m.Tile)
		}
		tb, move := newTable(t, 1), first
		for range 3 {
			tb.play(move)
			tb.play(image(move))
			move = slices.MinFunc(tb.p.Moves(), func(a, b split.Move) int { return a.Tile[0].Q - b.Tile[0].Q })
		}
		tb.play(move)
		rival := tb.Predict(0, 2)[1]
		if predicted, ok := rival.Copy(&tb.p); rival.Copying < 0.85 || !ok || predicted != image(move) {
			t.Errorf("in a %s: it expects %v with a chance of %.2f", name, predicted, rival.Copying)
		}
	}
}

func TestARivalWhoDoesNotCopyIsNotTakenForOne(t *testing.T) {
	for seed := range uint64(4) {
		tb := newTable(t, seed)
		tb.playGame(evaluation.Shallow)
		if tb.Model(1).Copies[1] > 0.2 {
			t.Errorf("seed %d: %v", seed, tb.Model(1).Copies)
		}
	}
}

func TestAMoveIsObservedOnceAndOnlyIfItFollows(t *testing.T) {
	tb := newTable(t, 1)
	tb.lay(layout.Snug())
	tb.lay(layout.Snug())
	once := *tb.Model(1)
	tb.observe()
	if once == opponent.Prior() || *tb.Model(1) != once {
		t.Error("the move taught nothing, or taught twice")
	}
	tb.lay(layout.Snug())
	tb.p = testgames.Positions(t, "", 1)[4]
	tb.observe()
	if *tb.Model(1) != once {
		t.Error("it learnt from a position of another game")
	}
}

func TestTheModelIsStoredWhole(t *testing.T) {
	tb := newTable(t, 1)
	tb.playGame(evaluation.Fencing)
	data, err := tb.Model(1).Encode()
	if err != nil {
		t.Fatal(err)
	}
	if read, err := opponent.Decode(data); err != nil || read != *tb.Model(1) || read.Games != 1 {
		t.Errorf("got %+v, %v", read, err)
	}
	for text, want := range map[string]string{
		`{"version":3}`: "newer", `{}`: "no version", `{"version":2}`: "out of range",
		`{"version":1,"earlier":[0,-5]}`:                               "out of range",
		strings.Replace(string(data), `"kinds":[0,`, `"kinds":[1,`, 1): "out of range",
	} {
		if _, err := opponent.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}

func TestEveryStoredVersionStillCounts(t *testing.T) {
	// Both after games against a spreading rival who lays round fields.
	for _, name := range []string{"version1.json", "version2.json"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		m, err := opponent.Decode(data)
		contact, rng := 0.0, rand.New(rand.NewPCG(1, 1))
		for range 100 {
			contact += m.DrawHabit(rng)[layout.Contact] / 100
		}
		byPlayouts := m.Kinds[evaluation.Spreading] + m.Kinds[evaluation.MonteCarlo]
		if err != nil || m.Games != 3 || byPlayouts < 0.6 || contact < 2*layout.Snug()[layout.Contact] {
			t.Errorf("%s: %d games, kinds %.2f, contact %.1f, %v", name, m.Games, m.Kinds, contact, err)
		}
	}
}

func TestDrawsOnOneShapeLeadToAnother(t *testing.T) {
	const round, long = 10, 26
	var onLong, onBoth opponent.Results
	for range 4 {
		onLong.Add(long, -0.6)
		onBoth.Add(long, -0.6)
		onBoth.Add(round, -0.6)
	}
	gain := func(r opponent.Results) float64 {
		m := opponent.Model{Results: r}
		return m.FieldCorrection(round) - m.FieldCorrection(long)
	}
	if more := gain(onLong) - gain(opponent.Results{}); more < 0.1 {
		t.Errorf("a round field gains %v more", more)
	}
	if more := gain(onBoth) - gain(opponent.Results{}); math.Abs(more) > 0.03 {
		t.Errorf("a round field gains %v more against a rival who draws on any", more)
	}
}

func TestOnlyARivalWhoMindsTerritoryIsOfferedRounderFields(t *testing.T) {
	const long = 26
	for kind, rounder := range map[evaluation.Kind]bool{evaluation.Defensive: true, evaluation.Tactical: false} {
		m := opponent.Model{Kinds: evaluation.PointBelief(kind)}
		if got := m.FieldCorrection(long); (got < 0) != rounder {
			t.Errorf("%v: a long field is corrected by %v", kind, got)
		}
	}
}
