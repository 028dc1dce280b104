package play

import (
	"context"
	"time"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/core/split"
)

const (
	// referenceSpeed is the nodes a second at which the strongest level has its measured strength.
	referenceSpeed = 300_000
	// A slower device takes up to maxStretch times the level's time, but not beyond longestThink.
	maxStretch   = 3
	longestThink = 3 * time.Second
	// sampleTime is the least thinking from which the speed is judged.
	sampleTime = 100 * time.Millisecond
)

// stretches reports whether the computer's time goes by the device's speed. A script's slowness is not the device's.
func (s Setup) stretches() bool {
	return s.Think == 0 && (s.Opponent == config.Opponent{} || s.Opponent == config.Opponent{Level: player.Strongest})
}

// speed is the nodes a second of the searches so far.
type speed struct {
	nodes   int64
	elapsed time.Duration
}

func (s *speed) add(report player.Report) {
	s.nodes, s.elapsed = s.nodes+report.Nodes, s.elapsed+report.Elapsed
}

// sample measures a short search, so that the first move has its full time too.
func (s *speed) sample(ctx context.Context, pl *player.Player, p split.Position) {
	reports, _ := analysis.Best(ctx, pl, p, player.Limits{Time: 2 * sampleTime}, 1) // the move itself reports an error
	if len(reports) > 0 && ctx.Err() == nil {
		s.add(reports[0])
	}
}

func (s *speed) known() bool { return s.nodes > 0 && s.elapsed >= sampleTime }

// stretch returns the time in which this device searches what the reference searches in the usual time.
func (s *speed) stretch(usual time.Duration) time.Duration {
	if !s.known() {
		return usual
	}
	slowness := referenceSpeed * s.elapsed.Seconds() / float64(s.nodes)
	return max(usual, min(time.Duration(min(slowness, maxStretch)*float64(usual)), longestThink))
}
