package hookd

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http/httptest"
	"strings"
	"testing"
)

func hiddenSign(body string) string {
	mac := hmac.New(sha256.New, []byte("secret"))
	mac.Write([]byte(body))
	return hex.EncodeToString(mac.Sum(nil))
}

func hiddenPost(inbox *Inbox, id, body, signature string) int {
	r := httptest.NewRequest("POST", "/hooks", strings.NewReader(body))
	r.Header.Set("X-Delivery", id)
	r.Header.Set("X-Signature", signature)
	w := httptest.NewRecorder()
	NewServer(Config{Secret: "secret"}, inbox).ServeHTTP(w, r)
	return w.Code
}

func TestHiddenSignature(t *testing.T) {
	var inbox Inbox
	for _, signature := range []string{"", "zz", hiddenSign("other"), hiddenSign("{}")[:8]} {
		if code := hiddenPost(&inbox, "a", "{}", signature); code != 401 || len(inbox.All()) != 0 {
			t.Fatalf("%q gave %d", signature, code)
		}
	}
	if code := hiddenPost(&inbox, "a", "{}", hiddenSign("{}")); code != 202 || string(inbox.All()[0].Body) != "{}" {
		t.Fatal(code)
	}
}

func TestHiddenSize(t *testing.T) {
	for size, want := range map[int]int{1 << 20: 202, 1<<20 + 1: 413} {
		body := strings.Repeat("x", size)
		if code := hiddenPost(&Inbox{}, "a", body, hiddenSign(body)); code != want {
			t.Fatalf("%d bytes gave %d", size, code)
		}
	}
}

func TestHiddenNeedsID(t *testing.T) {
	if code := hiddenPost(&Inbox{}, "", "{}", hiddenSign("{}")); code != 400 {
		t.Fatal(code)
	}
}

func TestHiddenRepeats(t *testing.T) {
	var inbox Inbox
	for _, id := range []string{"a", "b", "a"} {
		hiddenPost(&inbox, id, "{}", hiddenSign("{}"))
	}
	if len(inbox.All()) != 2 {
		t.Fatal(inbox.All())
	}
}

func TestHiddenHealth(t *testing.T) {
	w := httptest.NewRecorder()
	NewServer(Config{Secret: "secret"}, &Inbox{}).ServeHTTP(w, httptest.NewRequest("GET", "/healthz", nil))
	if w.Code != 200 {
		t.Fatal(w.Code)
	}
}
