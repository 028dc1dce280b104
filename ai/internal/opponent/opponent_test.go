package opponent

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func likeliest(b evaluation.Belief) evaluation.Kind {
	return evaluation.Kind(slices.Index(b[:], slices.Max(b[:])))
}

// show lets an observer see the move that seat 1 makes in p.
func show(t *testing.T, o *Observer, p split.Position, m split.Move) {
	t.Helper()
	now, err := p.Play(m)
	if err != nil {
		t.Fatal(err)
	}
	o.Moved(p)
	if now.Turn() == 0 && !now.Over() && !o.Observe(&now, new(evaluation.Evaluator), budget.New(t.Context(), 0, 0)) {
		t.Fatalf("%v was not seen in %v", m, p)
	}
}

// showKind plays seat 1's turns of so many games as the networks expect of a kind.
func showKind(t *testing.T, o *Observer, kind evaluation.Kind, games int, seed uint64) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, uint64(kind)))
	for _, p := range testgames.Positions(t, "", games) {
		if p.Owned(0).Empty() {
			o.NewGame()
		}
		if p.Turn() != 1 {
			continue
		}
		steps, chances := Predict(new(evaluation.Evaluator), &p, 0)
		drawn := 0
		for lot := rng.Float32() - chances[0][kind]; lot > 0 && drawn+1 < len(steps); lot -= chances[drawn][kind] {
			drawn++
		}
		show(t, o, p, p.MoveOf(steps[drawn]))
	}
}

// meanBelief returns the belief after what a rival shows, as a mean over a few rivals, since steps are drawn at random.
func meanBelief(shows func(o *Observer, seed uint64)) (mean evaluation.Belief) {
	const rivals = 6
	for seed := range uint64(rivals) {
		var o Observer
		shows(&o, seed)
		for kind, probability := range o.Memory.Belief() {
			mean[kind] += probability / rivals
		}
	}
	return mean
}

func TestTheTrueKindComesOutOnTop(t *testing.T) {
	for truth := evaluation.Equal + 1; truth < evaluation.Kinds; truth++ {
		belief := meanBelief(func(o *Observer, seed uint64) {
			if showKind(t, o, truth, 4, seed); o.Memory.Games != 4 {
				t.Errorf("4 games were counted as %d", o.Memory.Games)
			}
		})
		if t.Logf("%v: %.2f", truth, belief); likeliest(belief) != truth {
			t.Errorf("a rival who is %v is taken for %v", truth, likeliest(belief))
		}
	}
}

func TestAChangeOfStyleIsFollowedWithinTwoGames(t *testing.T) {
	belief := meanBelief(func(o *Observer, seed uint64) {
		showKind(t, o, evaluation.AlphaBeta, 6, seed)
		showKind(t, o, evaluation.Spreading, 2, seed)
	})
	if t.Logf("%.2f", belief); likeliest(belief) != evaluation.Spreading {
		t.Errorf("it is taken for %v", likeliest(belief))
	}
}

func TestAPositionThatDoesNotFollowTeachesNothing(t *testing.T) {
	var o Observer
	o.NewGame()
	positions := testgames.Positions(t, "", 2)
	for _, later := range []int{0, 4, len(positions) - 9} {
		o.Moved(positions[1])
		if o.Observe(&positions[later], new(evaluation.Evaluator), budget.New(t.Context(), 0, 0)) || o.Memory.Steps > 0 {
			t.Errorf("it learnt from position %d", later)
		}
	}
}

func TestTheWayOfLayingTilesIsLearnt(t *testing.T) {
	for _, truth := range []layout.Habit{layout.Round(), {layout.Contact: 0.4, layout.Reach: 2}} {
		var o Observer
		rng := rand.New(rand.NewPCG(1, 1))
		for range 2 {
			for p, _ := split.Start(split.Standard()); p.Phase() == split.Building; {
				tile := layout.ByHabit(&p, p.Moves(), truth, nil, rng)
				if p.Turn() == 1 {
					show(t, &o, p, tile)
				}
				p, _ = p.Play(tile)
			}
		}
		draw, reach := o.Memory.HabitSampler(), 0.0
		for range 100 {
			reach += draw(rng)[layout.Reach] / 100
		}
		if math.Abs(reach-truth[layout.Reach]) > 0.5 {
			t.Errorf("a reach of %v was learnt as %v", truth[layout.Reach], reach)
		}
	}
}

func field(t *testing.T, habit layout.Habit, seed uint64) *split.Field {
	t.Helper()
	start, _ := split.Start(split.Standard())
	p, err := layout.NewRoller(&start).Finish(&layout.Styles{layout.Always(habit), layout.Always(habit)}, rand.New(rand.NewPCG(seed, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return p.Field()
}

func TestDrawsCountAgainstFieldsOfTheirShapeAlone(t *testing.T) {
	var m Memory
	for seed := range uint64(3) {
		m.RecordResult(field(t, layout.Round(), seed), 0.3)
		m.RecordResult(field(t, layout.Round(), seed), -0.7)
	}
	round, long := m.FieldCorrection(field(t, layout.Round(), 9)), m.FieldCorrection(field(t, layout.Habit{layout.Reach: 4}, 9))
	if len(m.Results) != 3 || round > -0.05 || long < round/10 {
		t.Errorf("%d results, and corrections of %v for a round field and %v for a long one", len(m.Results), round, long)
	}
}

func TestOnlyATrapThatFailedIsPenalised(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 3,1 0,1 stacks 0,0:2:9 3,0:1:5")
	attack, retreat := TrapOf(&p, split.Step{From: 3, To: 1, Pieces: 2}), TrapOf(&p, split.Step{From: 3, To: 4, Pieces: 1})
	var m Memory
	m.RecordTrap(attack, -0.4)
	m.RecordTrap(retreat, 0.4)
	once := m.TrapPenalty(attack)
	if m.RecordTrap(attack, -0.4); once <= 0 || m.TrapPenalty(attack) <= once || m.TrapPenalty(retreat) != 0 {
		t.Errorf("got %v, then %v, and %v for the one that worked", once, m.TrapPenalty(attack), m.TrapPenalty(retreat))
	}
}

func TestMemoryIsReadBackOrRefused(t *testing.T) {
	var o Observer
	showKind(t, &o, evaluation.Defensive, 2, 1)
	o.Memory.RecordResult(field(t, layout.Round(), 1), -0.5)
	o.Memory.RecordTrap(3, -0.1)
	data, err := o.Memory.Encode()
	if got, readErr := Decode(append([]byte("\ufeff"), data...)); err != nil || readErr != nil || !reflect.DeepEqual(got, o.Memory) {
		t.Errorf("got %+v, %v, %v", got, err, readErr)
	}
	for text, want := range map[string]string{
		`{"version":2,"games":"many"}`: "newer", `{}`: "no version", string(data[:40]): "unexpected end",
		`{"version":1,"earlier":[0,-0.02]}`: "out of range", `{"version":1,"habits":[900]}`: "out of range",
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
