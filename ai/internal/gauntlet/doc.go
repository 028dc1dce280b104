// Package gauntlet measures the player against families of rival that training has never met. All of it is in test
// files, so that no other package can import them.
package gauntlet
