// Package window opens the real window. It alone needs a C compiler; built without one, it says so.
package window

import "errors"

func unavailable(why string) error {
	return errors.New(why + "\nTo play the same game in the terminal, run 'colony play'; " +
		"'colony --help' lists the other commands.")
}
