package webtest

import (
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Places on a phone's screen.
var (
	backButton, menuButton  = image.Pt(25, 25), image.Pt(335, 25)
	squaresCard, workshop   = image.Pt(90, 540), image.Pt(90, 706)
	openItem, saveItem      = image.Pt(150, 166), image.Pt(150, 210)
	selectTool              = image.Pt(180, 710)
	codeTab, weightsTab     = image.Pt(65, 76), image.Pt(180, 76)
	firstFormat, lastOfCode = image.Pt(150, 330), image.Pt(200, 600)
	exportAnswer            = image.Pt(180, 450)
	firstSlider             = image.Pt(270, 489)
)

// growth does something, waits until the number of stored cells has changed, and returns by how many.
func (b *browser) growth(act func()) int64 {
	b.t.Helper()
	population := func() int64 { return append(b.populations(), 0)[0] }
	before := population()
	act()
	b.until("the drawing has changed", func() bool { return population() != before })
	for last := before; ; time.Sleep(500 * time.Millisecond) {
		now := population()
		if now == last {
			return now - before
		}
		last = now
	}
}

func (b *browser) holds(condition string) func() bool {
	return func() (holds bool) {
		b.run(&holds, "return Boolean("+condition+")")
		return holds
	}
}

func (b *browser) script() string {
	b.t.Helper()
	text, _ := b.folder().Read("scripts/my-starter.lua") // it is made at the first edit
	return string(text)
}

func TestAPhone(t *testing.T) {
	site, b := serve(t), newBrowser(t)
	b.becomePhone()
	b.open(site, nil)
	b.run(nil, `window.CloseWatcher = class extends CloseWatcher { constructor() { window.watcher = super() } }`)
	b.tap(squaresCard)
	for _, step := range []struct {
		name string
		test func(*testing.T, *browser)
	}{
		{"opens and saves files", testFiles}, {"draws, pinches and selects", testFingers},
		{"scrolls and types", testWorkshop},
		{"keeps clear of notches and the keyboard", testViewport}, {"warns of temporary storage", testBackup},
	} {
		t.Run(step.name, func(t *testing.T) {
			b.t = t
			step.test(t, b)
			b.keepPicture()
		})
	}
}

func testFiles(t *testing.T, b *browser) {
	t.Helper()
	folder := t.TempDir()
	picked := filepath.Join(folder, "picked.cells")
	b.check(os.WriteFile(picked, []byte("!Name: Dot\nO\n"), 0o644))
	b.devTools("Page.setInterceptFileChooserDialog", object{"enabled": true}, nil)
	b.devTools("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder}, nil)

	b.tap(menuButton, openItem)
	b.until("the picker is open", b.holds(`document.querySelector("input[type=file]")`))
	var element map[string]string
	b.call(http.MethodPost, "/element", object{"using": "css selector", "value": "input[type=file]"}, &element)
	for _, id := range element {
		b.call(http.MethodPost, "/element/"+id+"/value", object{"text": picked}, nil)
	}
	b.until("the file is read", b.holds(`!document.querySelector("input[type=file]")`))
	b.settle()

	b.tap(menuButton, saveItem, firstFormat)
	b.until("the pattern is downloaded", func() bool {
		text, _ := os.ReadFile(filepath.Join(folder, "dot.rle")) // it is not there at first
		return strings.HasSuffix(string(text), "x = 1, y = 1, rule = B3/S23\no!\n")
	})
}

func testFingers(t *testing.T, b *browser) {
	t.Helper()
	b.growth(func() { // a long press
		b.touch("touchStart", image.Pt(60, 150))
		time.Sleep(700 * time.Millisecond)
		b.touch("touchEnd")
	})
	far := b.growth(func() { b.drag(image.Pt(60, 200), image.Pt(300, 200)) })
	near := b.growth(func() {
		// A swipe that the system takes over, and a finger that slides before the second lands, draw nothing.
		b.touch("touchStart", image.Pt(5, 300))
		b.touch("touchMove", image.Pt(45, 300))
		b.touch("touchCancel")
		// The second finger spreads, lifts, lands again and spreads on: together they double the zoom.
		first := image.Pt(100, 450)
		b.touch("touchStart", first.Sub(image.Pt(0, 40)))
		b.touch("touchMove", first.Sub(image.Pt(0, 20)))
		b.touch("touchMove", first)
		b.settle()
		for _, reach := range [][2]int{{200, 250}, {220, 260}} {
			b.touch("touchStart", first, image.Pt(reach[0], 450))
			b.touch("touchMove", first, image.Pt(reach[1], 450))
			b.lift(1, image.Pt(reach[1], 450))
		}
		b.touch("touchMove", first.Add(image.Pt(0, 60)))
		b.touch("touchEnd")
		b.drag(image.Pt(60, 500), image.Pt(300, 500))
	})
	if far < 8 || near < far/2 || near > far/2+2 {
		t.Fatalf("a stroke drew %d cells; a pinch to twice the size and the same stroke drew %d", far, near)
	}

	b.run(nil, `navigator.clipboard.writeText = async (text) => { throw (window.refusedText = text) }`)
	b.tap(selectTool)
	b.drag(image.Pt(30, 440), image.Pt(330, 550))
	cut := b.growth(func() {
		b.devTools("Input.dispatchKeyEvent",
			object{"type": "rawKeyDown", "key": "x", "windowsVirtualKeyCode": 'X', "modifiers": 2}, nil)
	})
	if cut != -near {
		t.Errorf("cutting a selection of %d cells changed the drawing by %d", near, cut)
	}
	b.until("a message dims the page", b.dimmed)
	if !b.holds("window.refusedText")() {
		t.Error("the clipboard was not asked")
	}
	b.until("the back gesture has led home", func() bool {
		b.run(nil, `window.watcher?.requestClose()`)
		return b.holds("!colony.canGoBack()")()
	})
	b.settle()
}

func (b *browser) dimmed() bool {
	red, _, _, _ := b.background().RGBA()
	return red < 0xc000
}

func testWorkshop(t *testing.T, b *browser) {
	t.Helper()
	b.tap(workshop, weightsTab, weightsTab) // the workshop is slow to open, and may then drop the first tap
	b.drag(image.Pt(100, 660), image.Pt(100, 480))
	b.drag(firstSlider, firstSlider.Add(image.Pt(-80, 0)))
	b.until("a slider has changed the script", func() bool { return b.script() != "" })
	script := b.script()
	if !strings.Contains(script, "\nweights.hexes = 1\n") || strings.Count(script, "\nweights.") != 2 {
		t.Errorf("the list has not scrolled past the first weight:\n%s", script)
	}

	b.tap(codeTab, lastOfCode)
	if !b.holds(`document.activeElement.id === "dummyEntry"`)() {
		t.Fatal("the keyboard would not come up")
	}
	// A phone's keyboard composes a word and then corrects it. A real one sends keys.
	b.devTools("Input.imeSetComposition", object{"text": "-- превед", "selectionStart": 9, "selectionEnd": 9}, nil)
	b.devTools("Input.insertText", object{"text": "-- привет"}, nil)
	b.devTools("Input.dispatchKeyEvent", object{"type": "keyDown", "key": "ñ", "text": "ñ"}, nil)
	b.press("a")
	b.until("the text is typed", func() bool { return strings.Contains(b.script(), "\n-- приветña") })
	b.tap(backButton)
	if b.holds(`document.activeElement.id === "dummyEntry"`)() {
		t.Error("the keyboard would stay up")
	}
}

// testViewport begins and ends on the home screen.
func testViewport(t *testing.T, b *browser) {
	t.Helper()
	fills := func(what string, left, top, right, bottom int) {
		t.Helper()
		b.until("the canvas is "+what, b.holds(fmt.Sprintf(`((canvas, box = canvas.getBoundingClientRect()) =>
			[box.left, box.top, box.right, box.bottom].join() === "%d,%d,%d,%d" &&
			Math.abs(canvas.height - box.height * devicePixelRatio) < 1)(document.querySelector("canvas"))`,
			left, top, right, bottom)))
		b.settle()
	}
	b.emulate("setSafeAreaInsetsOverride", object{"insets": object{"top": 60, "left": 10, "right": 10, "bottom": 30}})
	fills("in the safe area", 10, 60, 350, 710)
	for input, tap := range map[string]func(image.Point){
		"finger": func(at image.Point) { b.tap(at) }, "mouse": func(at image.Point) { b.click(at.X, at.Y) },
	} {
		b.press("s")
		b.until("the settings are open", b.holds("colony.canGoBack()"))
		b.settle()
		tap(backButton.Add(image.Pt(10, 60)))
		b.until("the "+input+" has hit the back button", b.holds("!colony.canGoBack()"))
	}

	// An iPhone's keyboard shrinks the visual viewport, and nothing else.
	const cover = `Object.defineProperty(visualViewport, "height", { value: Number(arguments[0]), configurable: true });
		visualViewport.dispatchEvent(new Event("resize"))`
	b.run(nil, cover, "400")
	fills("above the keyboard", 10, 60, 350, 400)
	b.run(nil, cover, "740")
	b.emulate("setSafeAreaInsetsOverride", object{"insets": object{}})
	fills("the whole screen", 0, 0, 360, 740)
}
