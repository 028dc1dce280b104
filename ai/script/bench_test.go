package script

import (
	"testing"
	"time"

	"colony/ai/player"
	"colony/core/split"
)

// BenchmarkSearch runs the same search with and without a script, turn about, and reports the
// script's share of the native nodes a second.
func BenchmarkSearch(b *testing.B) {
	game, err := playOut(b, dealt(b, split.Standard(), 1), plain(), plain())
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct{ name, text string }{
		{"weights", "weights.mobility = weights.mobility"},
		{"feature", "function bonus(position, seat, features) return 0.01 * features.mobility end"},
		{"method", "function bonus(position, seat) return 0.01 * position:herd(seat) end"},
		{"loop", `function bonus(position, seat)
			local rim = 0
			for _, stack in ipairs(position:stacks(seat)) do
				if position:is_outer(stack) then rim = rim + 1 end
			end
			return -0.01 * rim
		end`},
		{"neighbours", `function bonus(position, seat)
			local contacts = 0
			for _, stack in ipairs(position:stacks(seat)) do
				for _, near in ipairs(position:neighbours(stack)) do
					if (position:owner(near) or seat) ~= seat then contacts = contacts + 1 end
				end
			end
			return 0.01 * contacts
		end`},
		{"seat_bonus", `function seat_bonus(position, seat) return -0.01 * position:contacts(seat, "edge", 4) end`},
		{"default", builtIn(b, "default")},
		{"hunter", builtIn(b, "hunter")},
	} {
		b.Run(c.name, func(b *testing.B) {
			settings := player.DefaultSettings()
			settings.Threads, settings.Seed = 1, 1
			var native, scripted speed
			for b.Loop() {
				for _, ply := range []int{2, 6, 10} {
					native.add(b, settings, game[ply])
					scripted.add(b, apply(b, c.text, settings), game[ply])
				}
			}
			b.ReportMetric(native.perSecond(), "native-nodes/s")
			b.ReportMetric(scripted.perSecond()/native.perSecond(), "of-native")
		})
	}
}

type speed struct {
	nodes   int64
	elapsed time.Duration
}

func (s *speed) add(b *testing.B, settings player.Settings, p split.Position) {
	b.Helper()
	pl, err := player.New(settings)
	if err != nil {
		b.Fatal(err)
	}
	report, err := pl.Choose(b.Context(), p, player.Limits{Nodes: 30_000}, nil)
	if err != nil {
		b.Fatal(err)
	}
	s.nodes, s.elapsed = s.nodes+report.Nodes, s.elapsed+report.Elapsed
}

func (s *speed) perSecond() float64 { return float64(s.nodes) / s.elapsed.Seconds() }
