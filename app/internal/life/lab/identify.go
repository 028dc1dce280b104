package lab

import (
	"context"

	"colony/app/internal/life/census"
	"colony/core/life"
)

// Identify says what the pattern does in the long run, in the user's coordinates. It may take a few seconds.
func (d Document) Identify(ctx context.Context) (census.Result, error) {
	result, err := census.Identify(yieldingContext{ctx}, d.Universe, life.DefaultIdentifyLimit)
	if d.YUp {
		result = result.WithYUp()
	}
	return result, err
}
