package cmd

// The JSON of the commands.
type (
	AnalysisOutput = analysisOutput
	Review         = review
)
