package kit

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
)

// pad notes its gestures, and stands in for the phone's driver. All fingers move along one line.
type pad struct {
	GestureWidget
	notes []string
	at    map[string]float32
	first *float32 // the first step of the driver's drag
}

func (p *pad) CreateRenderer() fyne.WidgetRenderer { return nil }
func (p *pad) Stroked(from, to fyne.Position)      { p.note("%g-%g", from.X, to.X) }
func (p *pad) StrokeEnded()                        { p.note("end") }
func (p *pad) StrokeCancelled()                    { p.note("cancel") }
func (p *pad) Flung(fyne.Delta)                    { p.note("fling") }
func (p *pad) Pinched(pinch Pinch)                 { p.note("%g-%g*%g", pinch.From.X, pinch.To.X, pinch.Scale) }

func (p *pad) note(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

// act does "a+10" (finger a lands at 10), "a~10" (it does so on another widget), "a>20" (it moves), "a^" (it lifts) or
// "wait".
func (p *pad) act(step string) {
	var x float32
	_, _ = fmt.Sscan(step[2:], &x) // not all have a number
	switch finger := step[:1]; step[1] {
	case '+':
		p.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}})
		fallthrough
	case '~':
		p.at[finger], p.first = x, nil
	case '>':
		by := x - p.at[finger]
		p.at[finger] = x
		if p.first == nil {
			p.first = &by
		}
		p.Dragged(&fyne.DragEvent{
			PointEvent: fyne.PointEvent{Position: fyne.NewPos(x+*p.first, 0)}, Dragged: fyne.NewDelta(by, 0),
		})
	case '^':
		if p.first == nil {
			p.TouchUp(nil)
		} else {
			p.DragEnd()
		}
		p.first = nil
	default:
		p.lastActive = p.lastActive.Add(-2 * liftTimeout)
	}
}

func TestFingersAreToldApart(t *testing.T) {
	test.NewTempApp(t)
	for name, c := range map[string]struct{ steps, want string }{
		"a stroke":                      {"a+0 a>10 a>30 a^", "0-10 10-30 end"},
		"a stroke of one step":          {"a+0 a>10 a^", "0-10 end"},
		"a pinch":                       {"a+0 b+100 b>200 a>100 a^ b^", "50-100*2 100-150*0.5"},
		"a slip before a pinch":         {"a+90 a>100 b+200 b>300", "150-200*2"},
		"a second finger ends a stroke": {"a+0 a>10 a>99 b+220 b^ a>30 a>40 a^", "0-10 10-99 end"},
		"and takes back a short one":    {"a+0 a>6 a>12 b+120 b^ a>30 a>40 a^", "0-6 6-12 cancel"},
		"the finger that is left":       {"a+0 b+100 b>200 a^ b>210 b>220 b^", "50-100*2"},
		"a finger that lands again": {
			"a+0 b+100 b>200 b^ b+100 b>110 a>0 b>220 b^ a^", "50-100*2 55-55*1 55-110*2",
		},
		"a stroke after a pinch":           {"a+0 b+100 b>200 b^ a^ a+0 a>10 a^", "50-100*2 0-10 end"},
		"a finger beside a resting one":    {"a+0 wait b+100 b>110 a>0 b>220 b^ a^", "55-55*1 55-110*2"},
		"a finger from another widget":     {"b~100 a+0 a>10 b>100 a>55 a^ b^", "55-55*1 55-77.5*0.5"},
		"a stroke that becomes a pinch":    {"a+0 a>10 a>20 b+420 b>220 b^ a^", "0-10 10-20 cancel 220-120*0.5"},
		"a finger whose lift is not heard": {"a+0 wait a+50 a>60 a>70 a^", "50-60 60-70 end"},
	} {
		p := &pad{at: map[string]float32{}}
		p.ExtendBaseWidget(p)
		for step := range strings.FieldsSeq(c.steps) {
			p.act(step)
		}
		if got := strings.Join(p.notes, " "); got != c.want {
			t.Errorf("%s: %s gave %q, want %q", name, c.steps, got, c.want)
		}
	}
}
