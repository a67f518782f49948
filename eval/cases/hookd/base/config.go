package hookd

// Config holds the settings of one receiver.
type Config struct {
	// Secret is shared with the payment provider.
	Secret string
	// Log receives one line per request. It may be nil.
	Log func(format string, args ...any)
}
