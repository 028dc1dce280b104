package cmd

var Exists = exists
