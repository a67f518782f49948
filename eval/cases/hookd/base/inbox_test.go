package hookd

import "testing"

func TestInboxKeepsOrder(t *testing.T) {
	var inbox Inbox
	inbox.Add(Delivery{ID: "a"})
	inbox.Add(Delivery{ID: "b"})
	if all := inbox.All(); len(all) != 2 || all[0].ID != "a" {
		t.Fatalf("got %v", all)
	}
}
