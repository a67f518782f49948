package hookd

import (
	"io"
	"net/http"
)

func receive(inbox *Inbox) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, "unreadable body", http.StatusBadRequest)
			return
		}
		inbox.Add(Delivery{ID: r.Header.Get("X-Delivery"), Body: body})
		w.WriteHeader(http.StatusAccepted)
	})
}
