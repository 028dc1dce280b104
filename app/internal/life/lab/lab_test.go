package lab

import (
	"math/rand/v2"
	"testing"
	"time"

	"colony/app/internal/life/view"
	"colony/app/internal/user/config"
	"colony/core/life"
)

// running is a lab whose snapshots a test can wait for.
type running struct {
	*Lab
	changes chan struct{}
}

func start(tb testing.TB, e *Editor) running {
	tb.Helper()
	changes := make(chan struct{}, 1)
	l := Start(e, func() {
		select {
		case changes <- struct{}{}:
		default:
		}
	})
	tb.Cleanup(l.Close)
	return running{l, changes}
}

func (r running) until(tb testing.TB, what string, holds func(*Snapshot) bool) *Snapshot {
	tb.Helper()
	for timeout := time.After(time.Minute); ; {
		if s := r.Snapshot(); holds(s) {
			return s
		}
		select {
		case <-r.changes:
		case <-timeout:
			tb.Fatalf("gave up waiting until %s", what)
		}
	}
}

// idle reports whether the lab will sleep until it is given a job.
func (r running) idle() bool {
	answer := make(chan bool)
	r.Do(func(e *Editor) {
		_, busy := e.Clock.nextWork()
		answer <- !busy
	})
	return <-answer
}

func TestNewOrOpenEndsTheOldRun(t *testing.T) {
	block := func() Document { return parse(t, "2o$2o!") }
	for name, replace := range map[string]func(*Editor){
		"new": (*Editor).Clear, "open": func(e *Editor) {
			e.Open(block())
		}, "undo": func(e *Editor) { e.History.Undo() },
	} {
		for _, run := range []func(*Editor){
			func(e *Editor) { e.Clock.Run() }, func(e *Editor) { e.Clock.Visit(MaxAge) },
		} {
			e := newEditor(t, glider)
			e.Open(Document{Universe: soup(t, life.Conway(), 512)})
			e.Clock.SetSpeed(Hyperspeed)
			l := start(t, e)
			l.Do(run)
			l.until(t, "it runs", func(s *Snapshot) bool { return s.Age > 0 })
			l.Do(replace)
			s := l.until(t, "the field is replaced", func(s *Snapshot) bool { return s.Population.Int64() <= 5 })
			if idle := l.idle(); !idle || s.Moving || s.Age != 0 || len(s.Counts) != 1 {
				t.Errorf("after %s: idle %v, at age %d with %d counts", name, idle, s.Age, len(s.Counts))
			}
			l.Close()
		}
	}
}

func TestAPausedLabSleepsAndThenRunsOn(t *testing.T) {
	e := newEditor(t, glider)
	e.Clock.SetSpeed(1000)
	l := start(t, e)
	if !l.idle() {
		t.Error("a new lab is busy")
	}
	l.Do(func(e *Editor) { e.Clock.Run() })
	l.Do(func(e *Editor) { e.Clock.SetPaused(true) })
	if !l.idle() {
		t.Error("a paused lab is busy")
	}
	age := l.Snapshot().Age
	l.Do(func(e *Editor) { e.Clock.SetPaused(false) })
	l.until(t, "it runs on", func(s *Snapshot) bool { return s.Age > age+100 })
}

func TestARunEndsWhenEveryoneHasDied(t *testing.T) {
	l := start(t, newEditor(t, "2o!"))
	l.Do(func(e *Editor) { e.Clock.Run() })
	if s := l.until(t, "it stops", func(s *Snapshot) bool { return s.Age > 0 && !s.Moving }); s.Age != 1 {
		t.Errorf("it stops at %d", s.Age)
	}
}

func TestTheClockKeepsEachSpeed(t *testing.T) {
	for _, speed := range Speeds() {
		began := time.Now().Add(time.Hour) // so that no tick is late
		c, age := Clock{speed: speed, until: MaxAge, due: began, stride: 1}, int64(0)
		for ; c.due.Sub(began) < 10*time.Second; age = c.goal {
			c.tick(age)
		}
		if want := 10 * int64(speed); speed == Hyperspeed && age != MaxAge ||
			speed != Hyperspeed && (age < want || age > want+want/50) {
			t.Errorf("ten seconds at speed %d make %d generations", speed, age)
		}
	}
}

// Whatever the user does in whatever order, every generation must follow from the timeline.
func TestRandomUseKeepsTheTimelineTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	e, painter := newEditor(t, rPentomino), view.NewPainter(config.LifeColours{}, nil)
	e.View.Resize(120, 90, 1)
	e.options.Limits, e.options.Failed = Limits{Engine: 1 << 26, History: 200 << 10, Cells: 2000, Stored: 1 << 26}, nil
	at := func() view.Pixel { return view.Pixel{X: random.Float64() * 120, Y: random.Float64() * 90} }
	texts := []string{glider, hexComma, "x=0,y=0,rule=345/2/4:T12,9\nAB$CA!", "e\nsew\nnenw\n"}
	document := func() Document { return parse(t, texts[random.IntN(len(texts))]) }
	jobs := []func(){
		e.Clock.Step, e.Clock.Step, e.Clock.StepBack, func() {
			e.Clock.Visit(0)
		}, e.Clock.Toggle, e.History.Undo, e.History.Redo, e.Clear, e.Selection.Fill, e.Selection.SelectAll,
		e.Selection.Deselect, e.Selection.Delete,
		e.Selection.Turn, e.Selection.FlipAcross, e.Selection.Place, e.Selection.CancelFloating, e.Tools.Release,
		e.Explainer.Toggle, e.View.ToggleFollowing, e.View.ToggleAxes, e.Clock.ReplayWalks,
		func() {
			e.Tools.Tap(at())
		}, func() {
			e.Tools.Press(at())
		}, func() { e.Tools.Drag(at()) }, func() { e.Tools.Drag(at()) }, func() { e.Selection.Cut() },
		func() {
			e.Tools.Pick(Tool(random.IntN(4)))
		}, func() { e.Tools.SetPen(uint8(random.IntN(4))) }, func() { e.View.Zoom(random.IntN(9) - 4) },
		func() { e.Clock.Visit(random.Int64N(20)) }, func() { e.Open(document()) }, func() { e.Paste(document()) },
		func() { e.SetRule(document().Universe.Rule()) }, func() { e.drawing() },
	}
	for range 3000 {
		jobs[random.IntN(len(jobs))]()
		e.Clock.due = (time.Time{})
		if random.IntN(3) > 0 {
			e.Clock.work(t.Context())
		}
		e.Explainer.update(t.Context())
		s := e.Snapshot()
		painter.Paint(s.Scene)
		if s.Scene.Camera.Hex != (s.Rule.Neighbourhood() == life.Hexagonal) {
			t.Fatalf("%v is drawn on the wrong grid", s.Rule)
		}
		if i := e.field.keyframeBefore(e.field.age()); i >= 0 && !e.Clock.held() {
			expect(t, e, "the timeline", after(t, e.field.keyframes[i].cells, e.field.age()-e.field.keyframes[i].age))
		}
	}
}

// BenchmarkStop measures from a tap on Stop to the snapshot that shows it, under the heaviest work.
func BenchmarkStop(b *testing.B) {
	for name, universe := range map[string]func(*testing.B) *life.Universe{
		"soup-16M":         func(b *testing.B) *life.Universe { b.Helper(); return soup(b, life.Conway(), 5792) },
		"soup-1M":          func(b *testing.B) *life.Universe { b.Helper(); return soup(b, life.Conway(), 1448) },
		"metapixel-galaxy": galaxy,
	} {
		b.Run(name, func(b *testing.B) {
			editor := newEditor(b, glider)
			editor.View.Resize(1280, 800, 1)
			l, first := start(b, editor), universe(b)
			var total, worst time.Duration
			for b.Loop() {
				l.Do(func(editor *Editor) {
					editor.Begin(Document{Universe: first.Clone()})
					editor.Clock.Visit(MaxAge)
				})
				l.until(b, "it runs", func(s *Snapshot) bool { return s.Moving })
				time.Sleep(rand.N(300 * time.Millisecond))
				began := time.Now()
				l.Do(func(e *Editor) { e.Clock.Stop() })
				l.until(b, "it stops", func(s *Snapshot) bool { return !s.Moving })
				total, worst = total+time.Since(began), max(worst, time.Since(began))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
