/** JMH benchmarks of the tokenizers and the in-mapper table. */
package dev.wordmill.micro;
