/** Turns the names that users give into a list of files, and opens their stored bytes. */
package dev.wordmill.input.files;
