package play

import (
	"context"
	"testing"
	"time"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/core/split"
)

func TestOnlyTheStrongestPlayerTakesLongerOnASlowDevice(t *testing.T) {
	strongest := Setup{Opponent: config.Opponent{Level: player.Strongest}}
	for _, c := range []struct {
		setup Setup
		speed int64
		want  time.Duration
	}{
		{strongest, 0, time.Second},
		{strongest, 4 * referenceSpeed, time.Second},
		{strongest, referenceSpeed / 2, 2 * time.Second},
		{Setup{}, referenceSpeed / 100, 3 * time.Second},
		{Setup{Think: time.Millisecond}, 1, time.Millisecond},
		{Setup{Opponent: config.Opponent{Level: 7}}, 1, 0},
		{Setup{Opponent: config.Opponent{Script: "slow.lua"}}, 1, 0},
	} {
		engine := realEngine(t, nil).(*computer)
		engine.speed.add(player.Report{Nodes: c.speed, Elapsed: time.Second})
		if got := engine.limits(c.setup).Time; got != c.want {
			t.Errorf("%+v at %d nodes a second has %v, want %v", c.setup, c.speed, got, c.want)
		}
	}
	slow := speed{1, time.Second}
	for usual, want := range map[time.Duration]time.Duration{
		time.Millisecond: 3 * time.Millisecond, 2 * time.Second: longestThink, time.Hour: time.Hour,
	} {
		if got := slow.stretch(usual); got != want {
			t.Errorf("%v became %v, want %v", usual, got, want)
		}
	}
}

func TestTheSpeedIsKnownAfterTheFirstMove(t *testing.T) {
	settings, err := config.Load(config.Sources{Flags: []string{"ai.levels.8.time_ms=1"}})
	check(t, err)
	p, err := player.Deal(split.Standard(), 1)
	check(t, err)
	engine := NewComputer(settings).(*computer)
	_, err = engine.Choose(t.Context(), p, Setup{})
	check(t, err)
	if !engine.speed.known() {
		t.Errorf("it has measured %+v", engine.speed)
	}
}

func TestPonderingStopsBehindAnotherWindow(t *testing.T) {
	engine := ponderer{began: make(chan context.Context, 1)}
	b := newBench(t, onTwoTiles(t, ""), engine)
	b.SetPondering(true)
	ctx := <-engine.began
	b.SetPondering(false)
	if ctx.Err() == nil {
		t.Error("pondering goes on")
	}
}

// BenchmarkStrongest gives the speed that referenceSpeed is compared with. It also runs in a browser.
func BenchmarkStrongest(b *testing.B) {
	var total speed
	for b.Loop() {
		settings := player.DefaultSettings()
		settings.Threads, settings.Seed = 1, 1
		pl, err := player.New(settings)
		if err != nil {
			b.Fatal(err)
		}
		p, err := player.Deal(split.Standard(), 1)
		for err == nil && !p.Over() {
			var report player.Report
			if report, err = pl.Choose(b.Context(), p, player.Limits{Nodes: 100_000}, nil); err == nil {
				total.add(report)
				p, err = p.Play(report.Move)
			}
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(total.nodes), "nodes")
	b.ReportMetric(float64(total.nodes)/total.elapsed.Seconds(), "nodes/s")
}
