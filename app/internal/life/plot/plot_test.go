package plot

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

func universe(t *testing.T, text string) *life.Universe {
	t.Helper()
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{})
	must(t, err)
	return p.Universe
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const glider = "{ (2,2), (3,2), (4,2), (4,3), (3,4) }"

// record is a canvas that remembers what was drawn.
type record struct {
	outline, centres, curved []point
	texts                    map[string][]point
}

func (r *record) shapes(outline, centres []point, _ color.RGBA) {
	r.outline, r.centres = outline, append(r.centres, centres...)
}

func (*record) line(_, _ point, _ color.RGBA, _ bool) {}

func (r *record) curve(points []point, _ color.RGBA) { r.curved = points }

func (r *record) text(at point, text string, _ float64, _ color.RGBA) {
	r.texts[text] = append(r.texts[text], at)
}

func recorded(t *testing.T, text string, options Options) (*scene, *record) {
	t.Helper()
	s, err := newSheet(t.Context(), universe(t, text), options)
	must(t, err)
	r := &record{texts: map[string][]point{}}
	must(t, s.drawSheet(t.Context(), r))
	return s, r
}

func TestCountingFromOneDrawsTheStartAsGeneration1(t *testing.T) {
	_, r := recorded(t, "2o$o!", Options{Count: 2, FromOne: true})
	if one, two := r.texts["Generation 1"], r.texts["Generation 2"]; len(one) != 1 || len(two) != 1 ||
		one[0].x != r.texts["population 3"][0].x {
		t.Errorf("the texts are %v", r.texts)
	}
}

func TestAGraphLiesAtItsLabels(t *testing.T) {
	g, err := newGraph(t.Context(), universe(t, "3o$bo!"), Options{Count: 7, Every: 2})
	must(t, err)
	r := &record{texts: map[string][]point{}}
	g.draw(r)
	// The T-tetromino has 20 cells in generation 8.
	if at := r.curved[4]; math.Abs(at.x-r.texts["8"][0].x) > 1 || math.Abs(at.y-r.texts["20"][0].y) > fontSize/2 {
		t.Errorf("the curve is %v, and the texts are %v", r.curved, r.texts)
	}
}

func TestACellLiesAtItsLabels(t *testing.T) {
	_, r := recorded(t, "(30,7)", Options{YUp: true})
	cell, column, row := r.centres[0], r.texts["30"][0], r.texts["7"][0]
	if cell.x != column.x || math.Abs(cell.y-row.y) > fontSize/2 || r.texts["8"][0].y >= row.y {
		t.Errorf("the cell is at %v and the labels at %v", cell, r.texts)
	}
}

func TestHexesAreRegular(t *testing.T) {
	s, r := recorded(t, "ew\ne\nse\nsw\nw\nnw\nne", Options{})
	if len(r.outline) != 6 || len(r.centres) != 7 {
		t.Fatalf("%d shapes with %d corners", len(r.centres), len(r.outline))
	}
	middle := r.centres[3]
	for _, neighbour := range slices.Delete(r.centres, 3, 4) {
		if distance := math.Hypot(neighbour.x-middle.x, neighbour.y-middle.y); math.Abs(distance-s.scale) > 1e-9 {
			t.Errorf("a neighbour is %v away, want %v", distance, s.scale)
		}
	}
}

func TestPNGShowsEachGeneration(t *testing.T) {
	options := Options{From: 1, Count: 5}
	var file bytes.Buffer
	must(t, PNG(t.Context(), &file, universe(t, glider), options))
	picture, err := png.Decode(&file)
	must(t, err)
	_, r := recorded(t, glider, options)
	if len(r.centres) != 25 || r.texts["Generation 1"][0].x >= r.texts["Generation 5"][0].x {
		t.Errorf("%d cells, with the titles %v", len(r.centres), r.texts)
	}
	for _, centre := range r.centres {
		if got := picture.At(int(centre.x), int(centre.y)); got != stateInks[0] {
			t.Errorf("the cell at %v is %v", centre, got)
		}
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	var file bytes.Buffer
	must(t, SVG(t.Context(), &file, universe(t, glider), Options{Count: 3, Every: 10}))
	var picture struct {
		Texts []string `xml:"text"`
	}
	must(t, xml.Unmarshal(file.Bytes(), &picture))
	if !slices.Contains(picture.Texts, "Generation 20") {
		t.Errorf("the texts are %q", picture.Texts)
	}
}

func TestGIFHasAFrameForEachGeneration(t *testing.T) {
	u := universe(t, glider)
	var file bytes.Buffer
	must(t, GIF(t.Context(), &file, u, Options{Count: 4}))
	animation, err := gif.DecodeAll(&file)
	must(t, err)
	if len(animation.Image) != 4 || bytes.Equal(animation.Image[0].Pix, animation.Image[1].Pix) ||
		u.Generation().Sign() != 0 {
		t.Errorf("%d frames, and the universe is at generation %v", len(animation.Image), u.Generation())
	}
}

func TestAnyPatternFitsThePicture(t *testing.T) {
	for text, cells := range map[string]int{
		"{}": 0, "ew\new": 0, "(0,0) (1000000000000,5)": 2, "x = 0, y = 0, rule = B2/S12H\no100000$o!": 2,
		"(-1000000000000000000,1000000000000000000) (1000000000000000000,-1000000000000000000)": 2,
	} {
		s, r := recorded(t, text, Options{})
		width, height := s.sheetSize()
		outside := func(p point) bool { return p.x < 0 || p.y < 0 || p.x > float64(width) || p.y > float64(height) }
		if len(r.centres) != cells || max(width, height) > 1100 || slices.ContainsFunc(r.centres, outside) {
			t.Errorf("%q: cells at %v in %d×%d pixels", text, r.centres, width, height)
		}
	}
}
