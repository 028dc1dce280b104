package cmd

import (
	"encoding/json"
	"io"
	"math"

	"colony/core/split"
)

func printJSON[T analysisOutput | review | matchResult](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func rounded(x float64, decimals int) float64 {
	return math.Round(x*math.Pow10(decimals))/math.Pow10(decimals) + 0 // adding 0 turns -0 into 0
}

func notation(moves []split.Move) (texts []string) {
	for _, move := range moves {
		texts = append(texts, move.String())
	}
	return texts
}
