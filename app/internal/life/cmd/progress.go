package cmd

import (
	"io"
	"math/big"
	"time"

	"github.com/schollz/progressbar/v3"

	"colony/app/internal/cli/cmdutil"
)

// progress is a bar that appears once a run has taken long enough to need one.
type progress struct {
	w            io.Writer
	first, total *big.Int
	due          time.Time // when to draw next
	bar          *progressbar.ProgressBar
}

const progressSteps = 1000

// newProgress returns nil unless w is a terminal.
func newProgress(w io.Writer, first, total *big.Int) *progress {
	if !cmdutil.IsTerminal(w) {
		return nil
	}
	return &progress{w: w, first: first, total: total, due: time.Now().Add(500 * time.Millisecond)}
}

func (p *progress) show(generation *big.Int) {
	if time.Now().Before(p.due) {
		return
	}
	p.due = time.Now().Add(100 * time.Millisecond)
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.w),
			progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	}
	done := new(big.Int).Sub(generation, p.first)
	done.Div(done.Mul(done, big.NewInt(progressSteps)), p.total)
	p.bar.Describe("generation " + new(big.Float).SetInt(generation).Text('g', 12))
	_ = p.bar.Set64(done.Int64()) // a bar that cannot be drawn must not stop the run
}

func (p *progress) clear() {
	if p != nil && p.bar != nil {
		_ = p.bar.Clear() // as in show
	}
}
