package plot

import (
	"context"
	"fmt"
	"image/png"
	"io"
	"math"
	"math/big"

	"colony/core/life"
)

// MaxSamples is the most generations that a graph counts.
const MaxSamples = 100_001

// Sizes of a graph in pixels.
const (
	graphWidth, graphHeight = 900, 480
	graphLeft, graphRight   = 104, 44
	graphTop, graphBottom   = 56, 52
)

// graph is the population in evenly spaced generations.
type graph struct {
	rule        *life.Rule
	first, step *big.Int // the number of the first generation, and from one to the next
	populations []*big.Int
}

// GraphPNG draws the population against the generation. It does not change u.
func GraphPNG(ctx context.Context, w io.Writer, u *life.Universe, options Options) error {
	g, err := newGraph(ctx, u, options)
	if err != nil {
		return err
	}
	r, err := newRaster(graphWidth, graphHeight)
	if err != nil {
		return err
	}
	g.draw(r)
	return png.Encode(w, r.RGBA)
}

// GraphSVG draws the same picture as [GraphPNG], in lines.
func GraphSVG(ctx context.Context, w io.Writer, u *life.Universe, options Options) error {
	g, err := newGraph(ctx, u, options)
	if err != nil {
		return err
	}
	out := beginSVG(w, graphWidth, graphHeight)
	g.draw(out)
	return out.end()
}

func newGraph(ctx context.Context, u *life.Universe, options Options) (*graph, error) {
	if options.Count > MaxSamples {
		return nil, fmt.Errorf("a graph can count at most %d generations, not %d", MaxSamples, options.Count)
	}
	g := &graph{rule: u.Rule(), first: options.number(u, 0), step: new(big.Int).SetUint64(max(options.Every, 1))}
	u = u.Clone()
	for step := options.From; len(g.populations) < max(options.Count, 1); step = g.step.Uint64() {
		if err := u.Step(ctx, step); err != nil {
			return nil, err
		}
		g.populations = append(g.populations, u.Population())
	}
	return g, nil
}

func (g *graph) generation(sample int) *big.Int {
	n := big.NewInt(int64(sample))
	return n.Add(n.Mul(n, g.step), g.first)
}

func (g *graph) draw(c canvas) {
	const width, height = graphWidth - graphLeft - graphRight, graphHeight - graphTop - graphBottom
	peak, last := 0, len(g.populations)-1
	for i, population := range g.populations {
		if population.Cmp(g.populations[peak]) > 0 {
			peak = i
		}
	}
	title, most := "Population under "+g.rule.String(), "most"
	if g.step.BitLen() > 1 { // the true peak may lie between two samples
		title, most = title+", counted every "+brief(g.step)+" generations", "most counted"
	}
	c.text(point{graphLeft, 22}, title, 0, textInk)
	sample := func(i int) string { return brief(g.populations[i]) + " in generation " + brief(g.generation(i)) }
	c.text(point{graphLeft, 38}, most+": "+sample(peak)+"; last: "+sample(last), 0, stateInks[0])

	origin := point{graphLeft, graphTop + height}
	rise := roundStep(g.populations[peak], 6)
	top := new(big.Int)
	for top.Sign() == 0 || top.Cmp(g.populations[peak]) < 0 {
		top.Add(top, rise)
	}
	for tick := new(big.Int); tick.Cmp(top) <= 0; tick.Add(tick, rise) {
		at := origin.plus(point{0, -math.Round(height * ratio(tick, top))})
		c.line(at, at.plus(point{width, 0}), gridInk, true)
		c.text(at.plus(point{-2 * tickLength, fontSize / 3}), brief(tick), 1, textInk)
	}
	length := new(big.Int).Sub(g.generation(max(last, 1)), g.first)
	run := roundStep(length, 8)
	for past := new(big.Int).Mod(new(big.Int).Neg(g.first), run); past.Cmp(length) <= 0; past.Add(past, run) {
		at := origin.plus(point{math.Round(width * ratio(past, length)), 0})
		c.line(at, at.plus(point{0, -height}), gridInk, true)
		c.text(at.plus(point{0, tickLength + fontSize + 1}), brief(new(big.Int).Add(past, g.first)), 0.5, textInk)
	}
	c.line(origin, origin.plus(point{width, 0}), textInk, false)
	c.line(origin, origin.plus(point{0, -height}), textInk, false)
	c.text(origin.plus(point{width / 2, 38}), "Generation", 0.5, textInk)

	points := make([]point, len(g.populations))
	for i, population := range g.populations {
		points[i] = origin.plus(point{width * float64(i) / float64(max(last, 1)), -height * ratio(population, top)})
	}
	c.curve(points, stateInks[0])
}

// roundStep returns the first of 1, 2, 5, 10, 20 and so on that divides a length into at most so many parts.
func roundStep(length *big.Int, parts int64) *big.Int {
	for power := big.NewInt(1); ; power.Mul(power, big.NewInt(10)) {
		for _, factor := range []int64{1, 2, 5} {
			if new(big.Int).Mul(power, big.NewInt(factor*parts)).Cmp(length) >= 0 {
				return power.Mul(power, big.NewInt(factor))
			}
		}
	}
}

func ratio(part, whole *big.Int) float64 {
	share, _ := new(big.Float).Quo(new(big.Float).SetInt(part), new(big.Float).SetInt(whole)).Float64()
	return share
}
