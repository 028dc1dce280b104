// Package browser calls JavaScript with errors in place of exceptions, and channels in place of callbacks.
// It is empty but in the web build.
package browser
