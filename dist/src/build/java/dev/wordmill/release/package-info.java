/** The build step that makes the release archive. Nothing here is released. */
package dev.wordmill.release;
