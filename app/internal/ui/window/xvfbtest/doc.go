// Package xvfbtest holds the test that builds the program and drives its real window, under Xvfb with xdotool.
//
// It skips where those tools or a C compiler are missing, unless COLONY_TEST_WINDOW=required, as CI sets it.
package xvfbtest
