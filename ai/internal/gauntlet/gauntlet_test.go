package gauntlet

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"colony/ai/internal/budget"
	"colony/ai/match"
	"colony/ai/player"
	"colony/ai/ugi"
	"colony/core/split"
)

// gauntlet is series of ten games against a held-out rival, with the first move alternating.
type gauntlet struct {
	rules        split.Rules
	styles       []style
	games        int
	tiles, steps player.Limits
	newPlayer    func(seed uint64) (match.Learner, error)
}

// results counts wins, draws and losses.
type results [3]int

func (r results) points() int { return r[0] - r[2] }

func (g gauntlet) play(tb testing.TB) (total results) {
	tb.Helper()
	const length = 10
	series := make([]results, g.games/length)
	budget.Share(runtime.GOMAXPROCS(0), len(series), func(_, i int) {
		pl, err := g.newPlayer(uint64(i + 1))
		rng := rand.New(rand.NewPCG(*gauntletSeed, uint64(i)))
		for game := 0; game < length && err == nil; game++ {
			var result int
			pl.Rematch()
			result, err = g.playGame(tb.Context(), pl, &rival{style: g.styles[series[i][0]%len(g.styles)], rng: rng},
				game%2)
			series[i][1-result]++
		}
		if err != nil {
			tb.Error(err)
		}
	})
	for _, r := range series {
		total = results{total[0] + r[0], total[1] + r[1], total[2] + r[2]}
	}
	return total
}

func (g gauntlet) playGame(ctx context.Context, pl match.Player, r *rival, seat int) (result int, err error) {
	p, err := split.Start(g.rules)
	for err == nil && !p.Over() {
		var report player.Report
		switch {
		case p.Turn() != seat:
			report.Move = r.choose(&p)
		case p.Phase() == split.Building:
			report, err = pl.Choose(ctx, p, g.tiles, nil)
		default:
			report, err = pl.Choose(ctx, p, g.steps, nil)
		}
		if err == nil {
			p, err = p.Play(report.Move)
		}
	}
	if err != nil {
		return 0, err
	}
	return p.Standing(seat).Result, nil
}

// changed returns a maker of the strongest player on one thread, with other settings.
func changed(change func(*player.Settings)) func(uint64) (match.Learner, error) {
	return func(seed uint64) (match.Learner, error) {
		settings := player.DefaultSettings()
		settings.Threads, settings.Seed = 1, seed
		change(&settings)
		return player.New(settings)
	}
}

var (
	gauntletGames  = flag.Int("games", 100, "games against each rival in BenchmarkHeldOut")
	gauntletTime   = flag.Duration("time", 100*time.Millisecond, "time for a move in BenchmarkHeldOut")
	gauntletNodes  = flag.Int64("nodes", 0, "nodes for a move in BenchmarkHeldOut, in place of the time")
	gauntletSeed   = flag.Uint64("seed", 1, "seed of the held-out rivals")
	gauntletEngine = flag.String("engine", "", "the command of another engine to play in BenchmarkHeldOut")
)

// BenchmarkHeldOut measures the share of wins against rivals that training has never met. Run it with -benchtime 1x.
func BenchmarkHeldOut(b *testing.B) {
	limits := player.Limits{Time: *gauntletTime}
	if *gauntletNodes > 0 {
		limits = player.Limits{Nodes: *gauntletNodes}
	}
	for _, rival := range heldOut {
		b.Run(rival.name, func(b *testing.B) {
			g := gauntlet{
				split.Standard(), rival.styles, *gauntletGames, limits, limits, changed(func(*player.Settings) {}),
			}
			if *gauntletEngine != "" {
				g.newPlayer = func(uint64) (match.Learner, error) {
					engine, err := ugi.Start(b.Context(), strings.Fields(*gauntletEngine),
						[]ugi.Option{{Name: "Threads", Value: "1"}})
					if err == nil {
						b.Cleanup(func() { _ = engine.Close() }) // its games are over
					}
					return engine, err
				}
			}
			for b.Loop() {
				r := g.play(b)
				b.ReportMetric(float64(r[0]), "wins")
				b.ReportMetric(float64(r[1]), "draws")
				b.ReportMetric(float64(r[2]), "losses")
			}
		})
	}
}
