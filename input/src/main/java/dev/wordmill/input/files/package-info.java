/** From the names that users give to files and their stored bytes. */
package dev.wordmill.input.files;
