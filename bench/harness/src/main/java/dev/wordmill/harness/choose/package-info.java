/** Measures tokenizers on a user's sample, and recommends one. */
package dev.wordmill.harness.choose;
