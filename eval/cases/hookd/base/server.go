package hookd

import "net/http"

// NewServer returns the receiver's routes.
func NewServer(cfg Config, inbox *Inbox) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /hooks", chain(receive(inbox), logRequests(cfg)))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusOK)
	})
	return mux
}
