/** What only the input module may use. */
package dev.wordmill.input.internal;
