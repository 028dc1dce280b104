package config

import "strings"

// UnixLines returns a text whose lines all end in LF.
func UnixLines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
