/** The names of groups, and the {@code column=value} folders that give a file its group. */
package dev.wordmill.input.internal.group;
