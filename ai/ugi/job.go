package ugi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/core/split"
)

// job is a search or a perft, running beside the reading of commands.
type job struct {
	searches bool
	endless  bool
	stop     context.CancelFunc
	finished chan struct{}
}

// start obeys "go". It leaves a runner waiting only if the line itself is wrong.
func (s *server) start(ctx context.Context, args []string) error {
	p := s.position
	if len(args) > 0 && args[0] == "perft" {
		depth, err := parseWithin("the depth of perft", strings.Join(args[1:], " "), 0, 2*split.MaxCells)
		if err == nil {
			s.run(ctx, &job{}, func(ctx context.Context) { s.perft(ctx, p, depth) })
		}
		return err
	}

	limits, unknown, err := parseLimits(&p, args)
	if len(unknown) > 0 {
		s.say(fmt.Sprintf("info string go ignores %.200q", strings.Join(unknown, " ")))
	}
	over := p.Over() // asked first, since that may make a variant fail
	switch failure := cmp.Or(p.Err(), s.getReady()); {
	case failure == nil && err != nil:
		return err
	case failure != nil || over:
		s.fail(failure)
		return nil
	}
	s.run(ctx, &job{searches: true, endless: limits.Infinite}, func(ctx context.Context) { s.search(ctx, p, limits) })
	return nil
}

func (s *server) run(ctx context.Context, j *job, work func(context.Context)) {
	ctx, j.stop = context.WithCancel(ctx)
	j.finished, s.running = make(chan struct{}), j
	go func() {
		defer close(j.finished)
		defer j.stop()
		work(ctx)
	}()
}

func (s *server) perft(ctx context.Context, p split.Position, depth int) {
	switch nodes, err := split.Perft(ctx, p, depth); {
	case errors.Is(err, context.Canceled):
		s.complain(errors.New("perft was stopped"))
	case err != nil:
		s.complain(err)
	default:
		s.say("nodes " + strconv.FormatUint(nodes, 10))
	}
}

func (s *server) search(ctx context.Context, p split.Position, limits player.Limits) {
	report, err := s.think(ctx, p, limits)
	if err != nil {
		s.fail(err)
		return
	}
	if report.Proven {
		s.say("info string proven " + report.Proof())
	}
	if limits.Infinite {
		<-ctx.Done()
	}
	s.say("bestmove " + report.Move.String())
}

// fail ends a search with the error, if any, and the line that a runner waits for. Another player's move in
// that line would falsify the match.
func (s *server) fail(err error) {
	s.complain(err)
	s.say("bestmove none")
}

// think tells of its progress and its result. With several lines it analyses, and so sets no traps.
func (s *server) think(ctx context.Context, p split.Position, limits player.Limits) (player.Report, error) {
	if s.options.MultiPV <= 1 {
		report, err := s.player.Choose(ctx, p, limits, func(r player.Report) { s.inform("", r) })
		if err == nil {
			s.inform("", report)
		}
		return report, err
	}
	informAll := func(reports []player.Report) {
		for i, r := range reports {
			s.inform(fmt.Sprintf(" multipv %d", i+1), r)
		}
	}
	query := analysis.Query{Limits: limits, Lines: s.options.MultiPV, Progress: informAll}
	found, err := analysis.Study(ctx, s.player, p, query)
	if err != nil {
		return player.Report{}, err
	}
	informAll(found.Best)
	return found.Best[0], nil
}

func (s *server) inform(rank string, r player.Report) {
	line := make([]string, len(r.Line))
	for i, m := range r.Line {
		line[i] = m.String()
	}
	win, loss := math.Round(1000*r.WDL[0]), math.Round(1000*r.WDL[2])
	s.say(fmt.Sprintf("info depth %d%s score cp %d nodes %d time %d nps %.0f wdl %.0f %.0f %.0f pv %s",
		r.Depth, rank, int(math.Round(100*r.Score)), r.Nodes, r.Elapsed.Milliseconds(),
		float64(r.Nodes)/max(r.Elapsed, time.Microsecond).Seconds(), win, 1000-win-loss, loss, strings.Join(line, " ")))
}
