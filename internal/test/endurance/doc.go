// Package endurance holds the tests that put the whole server under load and
// under faults. ENDURANCE=full tries every fault at every request.
package endurance
