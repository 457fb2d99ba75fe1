/** The list of built-in tokenizers, their base classes, and the guard around plug-ins. */
@NullMarked
package dev.wordmill.tokenizers.internal;

import org.jspecify.annotations.NullMarked;
