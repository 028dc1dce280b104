package cmd_test

import (
	"os"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/life/cmd"
)

// twoGliders fly apart, so they are soon too far from each other for plaintext.
const twoGliders = "3o$o$bo8$11bo$12bo$10b3o!"

func TestAResultThatItsFormatCannotHoldIsSavedAsMacrocell(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("taken.mc", []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	for out, fallback := range map[string]string{
		"p.cells": "p.mc", "q.cells.GZ": "q.mc", "r.apg": "r.mc", "taken.cells": "taken-2.mc",
	} {
		code, _, errs := runLife(t.Context(), t, twoGliders, "run", "-", "--gens", "1e6", "--out", out)
		if code != cli.ExitBadInput || !strings.Contains(errs, "saved as "+fallback) {
			t.Errorf("%s: exit %d: %s", out, code, errs)
		}
		if _, got, errs := runLife(t.Context(), t, "", "run", fallback, "--gens", "0"); !strings.HasPrefix(got,
			"generation 1000000: population 10 ") {
			t.Errorf("%s holds %s%s", fallback, got, errs)
		}
	}
	code, out, _ := runLife(t.Context(), t, twoGliders, "run", "-", "--gens", "1e6", "--out", "-", "--format", "cells")
	if code != cli.ExitBadInput || !strings.Contains(out, "Gen=1000000") {
		t.Errorf("standard output has %q, with exit %d", out, code)
	}
	if kept, _ := os.ReadFile("taken.mc"); string(kept) != "mine" {
		t.Errorf("another file became %.20q", kept)
	}
	if code, _, _ := runLife(t.Context(), t, "", "run", "p.mc", "--gens", "0", "--out",
		"copy.cells"); code != cli.ExitBadInput || cmd.Exists("copy.mc") {
		t.Errorf("a conversion that fails exits with %d, or leaves a file", code)
	}
}

func TestABadOutIsRefusedBeforeTheRun(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, err := range []error{
		os.Mkdir("folder.rle", 0o755), os.Mkdir("folder.png", 0o755), os.WriteFile("read-only.rle", nil, 0o444),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range []string{
		"run - --out folder.rle", "run - --out read-only.rle", "run - --out read-only.rle/a.rle", "run - --out a.walks",
		"run - --out a.cells --rule B2/S/C3", "run - --out " + strings.Repeat("a", 300) + ".rle",
		"plot - --out folder.png",
	} {
		code, out, errs := runLife(t.Context(), t, "3o!", strings.Fields(args)...)
		if code != cli.ExitBadInput || out != "" || !strings.Contains(errs, "cannot write") {
			t.Errorf("%s: exit %d\n%s%s", args, code, out, errs)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}
