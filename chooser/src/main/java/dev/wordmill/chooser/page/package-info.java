/** Lays a choice out as a page. */
@NullMarked
package dev.wordmill.chooser.page;

import org.jspecify.annotations.NullMarked;
