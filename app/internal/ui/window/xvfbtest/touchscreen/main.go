//go:build mobile

// Touchscreen is Colony in Fyne's simulated phone, with several fingers where X11 gives that only one.
//
// It reads lines such as "down 1 200 300", with down, move or up, the finger and its pixel, and
// hands each to the methods of Fyne's driver that Android's touch events reach.
package main

import (
	"fmt"
	"os"
	"reflect"
	"time"
	"unsafe"

	"fyne.io/fyne/v2"

	"colony/app"
)

//go:linkname down fyne.io/fyne/v2/internal/driver/mobile.(*driver).tapDownCanvas
func down(driver, window unsafe.Pointer, x, y float32, finger int64)

//go:linkname move fyne.io/fyne/v2/internal/driver/mobile.(*driver).tapMoveCanvas
func move(driver, window unsafe.Pointer, x, y float32, finger int64)

//go:linkname up fyne.io/fyne/v2/internal/driver/mobile.(*driver).tapUpCanvas
func up(driver, window unsafe.Pointer, x, y float32, finger int64)

func main() {
	go relay()
	os.Exit(app.Main("", os.Args[1:]))
}

func relay() {
	methods := map[string]func(driver, window unsafe.Pointer, x, y float32, finger int64){
		"down": down, "move": move, "up": up,
	}
	for {
		var action string
		var finger int64
		var x, y float32
		if _, err := fmt.Scan(&action, &finger, &x, &y); err != nil {
			return
		}
		fyne.DoAndWait(func() {
			driver := fyne.CurrentApp().Driver()
			window := reflect.ValueOf(driver.AllWindows()[0]).UnsafePointer()
			methods[action](reflect.ValueOf(driver).UnsafePointer(), window, x, y, finger)
		})
		if action == "up" { // no finger lands before the driver's goroutine has begun the fling
			time.Sleep(200 * time.Millisecond)
		}
	}
}
