package uitest

import (
	"testing"

	"fyne.io/fyne/v2"
)

// UseTouchScreen makes the device say that it is a phone, until the test ends. Call it after New.
func UseTouchScreen(tb testing.TB) {
	tb.Helper()
	app := fyne.CurrentApp()
	fyne.SetCurrentApp(phoneApp{app})
	tb.Cleanup(func() { fyne.SetCurrentApp(app) })
}

type (
	phoneApp    struct{ fyne.App }
	phoneDriver struct{ fyne.Driver }
	phoneDevice struct{ fyne.Device }
)

func (a phoneApp) Driver() fyne.Driver    { return phoneDriver{a.App.Driver()} }
func (d phoneDriver) Device() fyne.Device { return phoneDevice{d.Driver.Device()} }
func (phoneDevice) IsMobile() bool        { return true }
