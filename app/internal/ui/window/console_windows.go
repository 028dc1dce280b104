//go:build cgo

package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// closeOwnConsole closes the console that Windows opened for a double click, and leaves a shell's alone.
//
// Colony is linked as a console program, because a shell does not wait for any other kind: it would
// print its prompt into the output, and fight `colony play` for the keyboard.
func closeOwnConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var ids [2]uint32
	users, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	if users == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst it stays open
	}
}
