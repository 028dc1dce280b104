// Package xvfbtest holds the test that builds the program and drives its real window, under Xvfb with xdotool.
//
// It skips where those tools or a C compiler are missing, unless COLONY_TEST_WINDOW=required, as CI sets it.
// COLONY_TEST_PROGRAM names an installed program to test in place of a fresh build.
package xvfbtest
