/** Reads text whose words people have marked, and scores tokenizers against it. */
package dev.wordmill.datasets.gold;
