package plot

import (
	"bufio"
	"context"
	"fmt"
	"html"
	"image/color"
	"io"

	"colony/core/life"
)

// SVG draws the same picture as [PNG], in lines and shapes.
func SVG(ctx context.Context, w io.Writer, u *life.Universe, options Options) error {
	s, err := newSheet(ctx, u, options)
	if err != nil {
		return err
	}
	width, height := s.sheetSize()
	out := beginSVG(w, width, height)
	if err := s.drawSheet(ctx, out); err != nil {
		return err
	}
	return out.end()
}

// svg is a canvas that writes as it goes. Its end reports any error.
type svg struct{ *bufio.Writer }

func beginSVG(w io.Writer, width, height int) svg {
	out := svg{bufio.NewWriter(w)}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="sans-serif" font-size="%d">`+"\n", width, height, fontSize)
	fmt.Fprintf(out, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", hexColour(paper))
	return out
}

func (s svg) end() error {
	fmt.Fprintln(s, "</svg>")
	return s.Flush()
}

func hexColour(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s svg) shapes(outline, centres []point, ink color.RGBA) {
	var sides []byte
	for i := 1; i < len(outline); i++ {
		sides = fmt.Appendf(sides, "l%.4g %.4g", outline[i].x-outline[i-1].x, outline[i].y-outline[i-1].y)
	}
	fmt.Fprintf(s, `<path fill="%s" d="`, hexColour(ink))
	for _, centre := range centres {
		fmt.Fprintf(s, "M%.6g %.6g%sz\n", centre.x+outline[0].x, centre.y+outline[0].y, sides)
	}
	fmt.Fprintln(s, `"/>`)
}

func (s svg) line(from, to point, ink color.RGBA, dotted bool) {
	dashes := ""
	if dotted {
		dashes = ` stroke-dasharray="1 2"`
	}
	fmt.Fprintf(s, `<path d="M%.6g %.6gL%.6g %.6g" stroke="%s"%s/>`+"\n", from.x, from.y, to.x, to.y, hexColour(ink),
		dashes)
}

func (s svg) curve(points []point, ink color.RGBA) {
	fmt.Fprintf(s, `<polyline fill="none" stroke="%s" stroke-width="1.8" stroke-linejoin="round" `+
		`stroke-linecap="round" points="`, hexColour(ink))
	for _, p := range points {
		fmt.Fprintf(s, "%.6g,%.6g\n", p.x, p.y)
	}
	fmt.Fprintln(s, `"/>`)
}

func (s svg) text(at point, text string, share float64, ink color.RGBA) {
	anchor := [...]string{"start", "middle", "end"}[int(2*share)]
	fmt.Fprintf(s, `<text x="%.6g" y="%.6g" text-anchor="%s" fill="%s">%s</text>`+"\n",
		at.x, at.y, anchor, hexColour(ink), html.EscapeString(text))
}
