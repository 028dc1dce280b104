// Package hush silences the log while packages are initialised.
//
// With no locale set, Fyne logs three lines as it is initialised, and so in every command. Go
// initialises packages in the order of their paths, as far as imports allow, so this one comes first.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { Begin() }

// Begin silences the log.
func Begin() { log.SetOutput(io.Discard) }

// End lets the log through again.
func End() { log.SetOutput(os.Stderr) }
