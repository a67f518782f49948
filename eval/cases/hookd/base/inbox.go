package hookd

import "sync"

// Delivery is one webhook call.
type Delivery struct {
	ID   string
	Body []byte
}

// Inbox keeps deliveries in order of arrival.
type Inbox struct {
	mu         sync.Mutex
	deliveries []Delivery
}

// Add stores a delivery.
func (in *Inbox) Add(d Delivery) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.deliveries = append(in.deliveries, d)
}

// All returns a copy of the stored deliveries.
func (in *Inbox) All() []Delivery {
	in.mu.Lock()
	defer in.mu.Unlock()
	return append([]Delivery(nil), in.deliveries...)
}
