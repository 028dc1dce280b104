// Package webtest holds the tests that play the web build in headless Chromium, through ChromeDriver.
//
// They skip unless COLONY_TEST_SITE is the full path of the folder that `.ci/package web` makes.
package webtest
