/** Tells which language each line of a text is in. */
package dev.wordmill.chooser.language;
