// Package app is the Colony program: its commands and its window.
package app

// Main runs the command that the arguments name and returns the exit code.
func Main(args []string) int { return run(args) }
