// Package webtest holds the test that plays the web build in headless Chromium, through ChromeDriver.
//
// It skips unless COLONY_TEST_SITE is the full path of the folder that `.ci/package web` makes.
package webtest
