package webtest

import (
	"image"
	"time"
)

// becomePhone makes the browser an Android phone, with a fractional number of pixels to the point.
func (b *browser) becomePhone() {
	b.t.Helper()
	b.emulate("setDeviceMetricsOverride",
		object{"width": 360, "height": 740, "deviceScaleFactor": 1.25, "mobile": true})
	b.emulate("setTouchEmulationEnabled", object{"enabled": true, "maxTouchPoints": 5})
	b.emulate("setUserAgentOverride", object{"userAgent": "Mozilla/5.0 (Linux; Android 14) Chrome/150 Mobile"})
}

// touch sends a touch event with all the fingers that are down after it.
func (b *browser) touch(event string, fingers ...image.Point) {
	b.t.Helper()
	points := []object{}
	for id, finger := range fingers {
		points = append(points, object{"id": id, "x": finger.X, "y": finger.Y})
	}
	b.devTools("Input.dispatchTouchEvent", object{"type": event, "touchPoints": points}, nil)
}

// lift lifts one finger of several.
func (b *browser) lift(id int, at image.Point) {
	b.t.Helper()
	b.devTools("Input.dispatchTouchEvent",
		object{"type": "touchEnd", "touchPoints": []object{{"id": id, "x": at.X, "y": at.Y}}}, nil)
}

// settle waits until the app has drawn a few frames, and no longer drops taps as the second of a double tap.
func (b *browser) settle() {
	b.t.Helper()
	b.run(nil, `for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame)`)
	time.Sleep(600 * time.Millisecond)
}

func (b *browser) tap(places ...image.Point) {
	b.t.Helper()
	for _, place := range places {
		b.touch("touchStart", place)
		b.touch("touchEnd")
		b.settle()
	}
}

func (b *browser) drag(from, to image.Point) {
	b.t.Helper()
	const steps = 4
	b.touch("touchStart", from)
	for step := 1; step <= steps; step++ {
		b.touch("touchMove", from.Add(to.Sub(from).Mul(step).Div(steps)))
	}
	b.touch("touchEnd")
	b.settle()
}
