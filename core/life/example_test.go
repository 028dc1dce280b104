package life_test

import (
	"context"
	"fmt"
	"log"

	"colony/core/life"
)

func Example() {
	u := life.New(life.Conway())
	for _, cell := range []life.Point{{X: 1}, {X: 2}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}} { // the R-pentomino
		if err := u.Set(cell, 1); err != nil {
			log.Fatal(err)
		}
	}
	if err := u.Step(context.Background(), 1e15); err != nil {
		log.Fatal(err)
	}
	fmt.Println(u.Generation(), u.Population())
	// Output: 1000000000000000 116
}
