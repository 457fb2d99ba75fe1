/** What other modules may ask about a tokenizer, beyond the documented API. */
package dev.wordmill.tokenizers.registry;
